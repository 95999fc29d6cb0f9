--  SPDX-License-Identifier: GPL-2.0
--  A buffer in a process's memory, as a system call was given it. You can only
--  copy from an Input or to an Output, in order, and never past its end. A bad
--  address gives EFAULT.

with System.Storage_Elements; use System.Storage_Elements;

package Linux.User with Preelaborate is

   type Buffer (<>) is tagged limited private;
   type Input (<>) is new Buffer with private;
   type Output (<>) is new Buffer with private;

   --  The number of bytes that have not been copied yet
   function Length (Of_Buffer : Buffer'Class) return Storage_Count
     with Inline;

   --  The position in the file, which advances with each byte that is copied
   function Position (Of_Buffer : Buffer'Class) return Storage_Count
     with Inline;

   --  Get and Put copy as many bytes as both sides have room for. Last is the
   --  index of the last element that Get has filled.

   procedure Get
     (From  : in out Input;
      Data  : out String;
      Last  : out Natural;
      Error : in out Errno);
   procedure Get
     (From  : in out Input;
      Data  : out Storage_Array;
      Last  : out Storage_Offset;
      Error : in out Errno);

   procedure Put (To : in out Output; Data : String; Error : in out Errno);
   procedure Put
     (To : in out Output; Data : Storage_Array; Error : in out Errno);

   --  Treats Whole as the contents of the file, and puts the part of it that
   --  follows Position
   procedure Put_Rest
     (To : in out Output; Whole : String; Error : in out Errno);

   --  These copy a whole item, or give EINVAL if the buffer is too short.
   --  Get_Item also gives EINVAL if the bytes are not a valid value. Put_Item
   --  copies any padding too, so do not use it for a type that has some.

   generic
      type Item_Type is private;
   procedure Get_Item
     (From : in out Input; Item : out Item_Type; Error : in out Errno)
     with No_Inline;

   generic
      type Item_Type is private;
   procedure Put_Item
     (To : in out Output; Item : Item_Type; Error : in out Errno)
     with No_Inline;

private

   --  Start is never used as an address here
   type Buffer is tagged limited record
      Start      : Integer_Address;
      Size, Done : Storage_Count;
      Offset     : Storage_Count;
   end record;

   type Input is new Buffer with null record;
   type Output is new Buffer with null record;

   function Length (Of_Buffer : Buffer'Class) return Storage_Count is
     (Of_Buffer.Size - Of_Buffer.Done);

   function Position (Of_Buffer : Buffer'Class) return Storage_Count is
     (Of_Buffer.Offset + Of_Buffer.Done);

end Linux.User;
