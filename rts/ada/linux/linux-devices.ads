--  SPDX-License-Identifier: GPL-2.0
--  A device that a driver of Linux.Drivers has been given. A device can own
--  resources, such as files and mapped registers. They are released when it is
--  unbound.

package Linux.Devices with Preelaborate is

   type Device is private;

   --  Given as an owner, this stands for the module
   None : constant Device;

   --  The kernel's name for the device, such as "0000:00:02.0"
   function Name (Of_Device : Device) return String
     with Import, External_Name => "krts_ada_device_name";

private

   --  A struct device *, as C may be given it
   type Device is mod 2**64;
   None : constant Device := 0;

end Linux.Devices;
