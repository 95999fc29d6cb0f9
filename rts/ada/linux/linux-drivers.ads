--  SPDX-License-Identifier: GPL-2.0
--  PCI and platform drivers. Extend Driver, override Probe, and register an
--  object of your type.

with Interfaces;
with Linux.Devices;
private with Linux.Glue;
private with Linux.Kernel;

package Linux.Drivers with Preelaborate is

   type Driver is abstract tagged limited private;

   --  Is called for each device that matches. A PCI device has already been
   --  enabled. If Probe sets Error, whatever the device owns is released.
   procedure Probe
     (D : in out Driver; Device : Devices.Device; Error : in out Errno)
   is abstract;

   --  Override this to quiet the device. Its files, attributes and work items
   --  have already been removed. Its interrupts, registers and memory are
   --  released afterwards.
   procedure Remove (D : in out Driver; Device : Devices.Device) is null;

   type PCI_Id is record
      Vendor, Device : Interfaces.Unsigned_16;
   end record with Convention => C;
   type PCI_Ids is array (Positive range <>) of PCI_Id with Convention => C;

   --  Registers a driver for the PCI devices in Ids
   procedure Register_PCI
     (D     : in out Driver'Class;
      Name  : String;
      Ids   : PCI_Ids;
      Error : in out Errno);

   --  Registers a driver for the platform devices that have this Name, and for
   --  those that the firmware lists as Compatible
   procedure Register_Platform
     (D          : in out Driver'Class;
      Name       : String;
      Error      : in out Errno;
      Compatible : String := "");

   --  Unregisters the driver early. Unloading the module does this for you.
   procedure Unregister (D : in out Driver'Class);

private

   type Driver is abstract tagged limited record
      Room : Glue.Room (1 .. Kernel.Driver_Words);
   end record;

end Linux.Drivers;
