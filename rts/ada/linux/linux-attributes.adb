--  SPDX-License-Identifier: GPL-2.0

with Linux.Errors;
with System;

package body Linux.Attributes is

   function On_Show
     (A : in out Attribute'Class; Page : System.Address; Size : Long_Integer)
      return Long_Integer with Convention => C;

   function On_Store
     (A : in out Attribute'Class; Page : System.Address; Size : Long_Integer)
      return Errno with Convention => C;

   function On_Show
     (A : in out Attribute'Class; Page : System.Address; Size : Long_Integer)
      return Long_Integer
   is
      Text : constant String := A.Show;
      Copy : String (1 .. Text'Length) with Import, Address => Page;
   begin
      if Text'Length <= Size then
         Copy := Text;
      end if;
      return Text'Length;
   end On_Show;

   function On_Store
     (A : in out Attribute'Class; Page : System.Address; Size : Long_Integer)
      return Errno
   is
      Text  : constant String (1 .. Natural (Size))
        with Import, Address => Page;
      Error : Errno := Success;
   begin
      A.Store (Text, Error);
      return Error;
   end On_Store;

   --  A struct krts_attribute_ops
   type Callback is access function
     (A : in out Attribute'Class; Page : System.Address; Size : Long_Integer)
      return Long_Integer with Convention => C;
   type Store_Callback is access function
     (A : in out Attribute'Class; Page : System.Address; Size : Long_Integer)
      return Errno with Convention => C;
   type Operations is record
      Show  : Callback;
      Store : Store_Callback;
   end record with Convention => C;

   Tables : constant array (Boolean) of aliased Operations :=
     (False => (On_Show'Access, null),
      True  => (On_Show'Access, On_Store'Access));

   procedure Store
     (A : in out Attribute; Text : String; Error : in out Errno)
   is
      pragma Unreferenced (A, Text);
   begin
      Error := Errors.EACCES;
   end Store;

   procedure Create
     (A        : in out Attribute'Class;
      Name     : String;
      Error    : in out Errno;
      Owner    : Devices.Device := Devices.None;
      Writable : Boolean := False;
      Where    : Place := Sysfs)
   is
      function Add
        (Owner     : Glue.Owner;
         Room      : in out Glue.Room;
         Name      : String;
         Where     : Integer;
         Ops, Data : System.Address) return Errno
        with Import, Convention => C, External_Name => "krts_attribute_add";
   begin
      if Error = Success then
         Error := Add (Glue.Owned_By (Owner), A.Room, Name & ASCII.NUL,
                       (if Where = Sysfs then Kernel.KRTS_SYSFS
                        else Kernel.KRTS_DEBUGFS),
                       Tables (Writable)'Address, A'Address);
      end if;
   end Create;

   procedure Remove (A : in out Attribute'Class) is
   begin
      Glue.Remove (Glue.Site, A.Room);
   end Remove;

end Linux.Attributes;
