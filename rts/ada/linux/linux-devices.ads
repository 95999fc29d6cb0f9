--  SPDX-License-Identifier: GPL-2.0
--  A device that a driver has been given. What it owns goes when it is
--  unbound.

package Linux.Devices with Preelaborate is

   type Device is private;

   --  As an owner, it stands for the module
   None : constant Device;

   --  Such as "0000:00:02.0"
   function Name (Of_Device : Device) return String
     with Import, External_Name => "krts_ada_device_name";

private

   --  A struct device *, as C may be given it
   type Device is mod 2**64;
   None : constant Device := 0;

end Linux.Devices;
