--  SPDX-License-Identifier: GPL-2.0
--  An attribute is a file in sysfs or debugfs that holds one value as text.
--  Extend Attribute and override Show and Store, or use Linux.Attributes.Typed
--  for a value of a scalar type.

with Linux.Devices;
private with Linux.Glue;
private with Linux.Kernel;

package Linux.Attributes with Preelaborate is

   type Attribute is abstract tagged limited private;

   --  Returns the text that a reader gets. A line end is added to it.
   function Show (A : in out Attribute) return String is abstract;

   --  Is given what was written, without the white space around it. Unless it
   --  is overridden, it gives EACCES.
   procedure Store
     (A : in out Attribute; Text : String; Error : in out Errno);

   --  With Sysfs, the file is in the folder of the device that owns it, or
   --  else in /sys/module/NAME. With Debugfs, it is in a folder that is named
   --  after the module.
   type Place is (Sysfs, Debugfs);

   --  Makes the file. It lasts until its owner is unbound or unloaded.
   procedure Create
     (A        : in out Attribute'Class;
      Name     : String;
      Error    : in out Errno;
      Owner    : Devices.Device := Devices.None;
      Writable : Boolean := False;
      Where    : Place := Sysfs);

   --  Removes the file before its owner goes
   procedure Remove (A : in out Attribute'Class);

private

   type Attribute is abstract tagged limited record
      Room : Glue.Room (1 .. Kernel.Attribute_Words);
   end record;

end Linux.Attributes;
