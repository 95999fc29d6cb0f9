--  SPDX-License-Identifier: GPL-2.0
--  One value as text, in sysfs or debugfs. Linux.Attributes.Typed makes one
--  for a scalar type.

with Linux.Devices;
private with Linux.Glue;
private with Linux.Kernel;

package Linux.Attributes with Preelaborate is

   type Attribute is abstract tagged limited private;

   --  A line end is added
   function Show (A : in out Attribute) return String is abstract;

   --  Text has no white space around it. The default is EACCES.
   procedure Store
     (A : in out Attribute; Text : String; Error : in out Errno);

   --  Sysfs is the folder of the owner, or else /sys/module/NAME. Debugfs is
   --  a folder that is named after the module.
   type Place is (Sysfs, Debugfs);

   procedure Create
     (A        : in out Attribute'Class;
      Name     : String;
      Error    : in out Errno;
      Owner    : Devices.Device := Devices.None;
      Writable : Boolean := False;
      Where    : Place := Sysfs);

   --  Its owner does this by itself
   procedure Remove (A : in out Attribute'Class);

private

   type Attribute is abstract tagged limited record
      Room : Glue.Room (1 .. Kernel.Attribute_Words);
   end record;

end Linux.Attributes;
