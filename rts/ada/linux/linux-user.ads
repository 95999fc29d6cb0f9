--  SPDX-License-Identifier: GPL-2.0
--  A process's memory, which can only be copied to or from, in order and
--  within the bounds of its call. A bad address is EFAULT.

with System.Storage_Elements; use System.Storage_Elements;

package Linux.User with Preelaborate is

   type Buffer (<>) is tagged limited private;
   type Input (<>) is new Buffer with private;
   type Output (<>) is new Buffer with private;

   --  How many bytes are left
   function Length (Of_Buffer : Buffer'Class) return Storage_Count
     with Inline;

   --  The file's, which moves on with each byte that is copied
   function Position (Of_Buffer : Buffer'Class) return Storage_Count
     with Inline;

   --  Each copies as much as both sides have room for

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

   --  Takes Whole for the contents of the file, and puts what follows Position
   procedure Put_Rest
     (To : in out Output; Whole : String; Error : in out Errno);

   --  Each copies all of the item, or gives EINVAL. So does one that is not
   --  valid. Put would give the process whatever is in any padding.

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
