--  SPDX-License-Identifier: GPL-2.0

with Linux.Errors;
with System;

package body Linux.Attributes.Typed is

   procedure Parse
     (Start : System.Address; Length : Long_Integer; Result : System.Address)
     with Convention => C;

   procedure Parse
     (Start : System.Address; Length : Long_Integer; Result : System.Address)
   is
      pragma Unsuppress (All_Checks);

      Text : constant String (1 .. Natural (Length))
        with Import, Address => Start;
      Item : Value_Type with Import, Address => Result;
   begin
      Item := Value (Text);
   end Parse;

   overriding function Show (A : in out Typed_Attribute) return String is
      Text : constant String := Image (Get);
   begin
      return (if Text'Length > 0 and then Text (Text'First) = ' '
              then Text (Text'First + 1 .. Text'Last) else Text);
   end Show;

   overriding procedure Store
     (A : in out Typed_Attribute; Text : String; Error : in out Errno)
   is
      function Try
        (Code, Start : System.Address;
         Length      : Long_Integer;
         Result      : System.Address) return Errno
        with Import, External_Name => "krts_ada_try";

      Item : aliased Value_Type with Volatile;
      pragma Warnings (Off, Item);
   begin
      if Try (Parse'Address, Text'Address, Text'Length, Item'Address) = Success
        and then Item'Valid_Scalars
      then
         declare
            Copy : constant Value_Type := Item;
         begin
            Set (Copy, Error);
         end;
      else
         Error := Errors.EINVAL;
      end if;
   end Store;

end Linux.Attributes.Typed;
