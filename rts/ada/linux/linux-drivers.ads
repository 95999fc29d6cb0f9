--  SPDX-License-Identifier: GPL-2.0
--  PCI and platform drivers

with Interfaces;
with Linux.Devices;
private with Linux.Glue;
private with Linux.Kernel;

package Linux.Drivers with Preelaborate is

   type Driver is abstract tagged limited private;

   --  A PCI device is enabled already. After an error, what it owns goes.
   procedure Probe
     (D : in out Driver; Device : Devices.Device; Error : in out Errno)
   is abstract;

   --  To quiet the device. Its files, attributes and work have gone by now;
   --  its interrupts, registers and memory go next.
   procedure Remove (D : in out Driver; Device : Devices.Device) is null;

   type PCI_Id is record
      Vendor, Device : Interfaces.Unsigned_16;
   end record with Convention => C;
   type PCI_Ids is array (Positive range <>) of PCI_Id with Convention => C;

   procedure Register_PCI
     (D     : in out Driver'Class;
      Name  : String;
      Ids   : PCI_Ids;
      Error : in out Errno);

   --  For devices of this name, and the firmware's that are compatible
   procedure Register_Platform
     (D          : in out Driver'Class;
      Name       : String;
      Error      : in out Errno;
      Compatible : String := "");

   --  Unloading does this by itself
   procedure Unregister (D : in out Driver'Class);

private

   type Driver is abstract tagged limited record
      Room : Glue.Room (1 .. Kernel.Driver_Words);
   end record;

end Linux.Drivers;
