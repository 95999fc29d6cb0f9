--  SPDX-License-Identifier: GPL-2.0

with Ada.Text_IO;
with Ada.Unchecked_Conversion;
with System.Address_Image;

package body Gnat_Types is
   use Interfaces;

   function To_Signed is new Ada.Unchecked_Conversion (Bits, Integer_128);
   function To_Bits is new Ada.Unchecked_Conversion (Integer_128, Bits);

   procedure Add_Type (Name, Image, Value : System.Address)
     with Import, Convention => C, External_Name => "add_type";

   function Copy (Item : String; Text : System.Address) return Integer is
      Target : String (Item'Range) with Import, Address => Text;
   begin
      Target := Item;
      return Item'Length;
   end Copy;

   generic
      Name : String;
      with function Image (Item : Bits) return String;
      with function Value (Text : String) return Bits;
   package Scalar is
      procedure Register;
   end Scalar;

   package body Scalar is
      C_Name : constant String := Name & ASCII.NUL;

      function C_Image
        (Item : access Bits; Text : System.Address) return Integer
      is (Copy (Image (Item.all), Text)) with Convention => C;

      function C_Value
        (Text : System.Address; Length : Integer; Item : access Bits)
         return Integer with Convention => C;

      function C_Value
        (Text : System.Address; Length : Integer; Item : access Bits)
         return Integer
      is
         Source : String (1 .. Length) with Import, Address => Text;
      begin
         Item.all := Value (Source);
         return 1;
      exception
         when Constraint_Error =>
            return 0;
      end C_Value;

      procedure Register is
      begin
         Add_Type (C_Name'Address, C_Image'Address, C_Value'Address);
      end Register;
   end Scalar;

   generic
      Name : String;
      type T is (<>);
   package Discrete is
      function Image (Item : Bits) return String is
        (T'Image (T'Val (To_Signed (Item))));
      function Value (Text : String) return Bits is
        (To_Bits (T'Pos (T'Value (Text))));
      package It is new Scalar (Name, Image, Value);
   end Discrete;

   generic
      Name : String;
      type T is mod <>;
   package Modular is
      function Image (Item : Bits) return String is (T'Image (T (Item)));
      function Value (Text : String) return Bits is (Bits (T'Value (Text)));
      package It is new Scalar (Name, Image, Value);
   end Modular;

   generic
      Name : String;
      type T is delta <>;
   package Ordinary is
      function Image (Item : Bits) return String is
        (T'Image (T'Fixed_Value (Integer_64 (To_Signed (Item)))));
      function Value (Text : String) return Bits is
        (To_Bits (Integer_128 (Integer_64'Integer_Value (T'Value (Text)))));
      package It is new Scalar (Name, Image, Value);
   end Ordinary;

   generic
      Name : String;
      type T is delta <> digits <>;
   package Decimal is
      function Image (Item : Bits) return String is
        (T'Image (T'Fixed_Value (Integer_64 (To_Signed (Item)))));
      function Value (Text : String) return Bits is
        (To_Bits (Integer_128'Integer_Value (T'(T'Value (Text)))));
      package It is new Scalar (Name, Image, Value);
   end Decimal;

   type Colour is (Red, Dark_Green, 'x', 'X', B2);

   type Q8 is delta 2.0**(-8) range -2.0**55 .. 2.0**55 - 2.0**(-8);
   type Q32 is delta 2.0**(-32) range -2.0**31 .. 2.0**31 - 2.0**(-32);
   type Q63 is delta 2.0**(-63) range -1.0 .. 1.0 - 2.0**(-63);
   type Coarse is delta 0.1 range -2.0**47 .. 2.0**47 - 2.0**(-16)
     with Small => 2.0**(-16);
   type Thirds is delta 1.0 / 3.0
     range -2.0**63 / 3.0 .. (2.0**63 - 1.0) / 3.0 with Small => 1.0 / 3.0;
   type Fives is delta 5.0 range -2.0**63 * 5.0 .. (2.0**63 - 1.0) * 5.0
     with Small => 5.0;

   type Money is delta 0.01 digits 18;
   type Milli is delta 0.001 digits 9;
   type Kilo is delta 1000.0 digits 18;
   type Atto is delta 1.0E-18 digits 18;

   package S8 is new Discrete ("s8", Integer_8);
   package S16 is new Discrete ("s16", Integer_16);
   package S32 is new Discrete ("s32", Integer_32);
   package S64 is new Discrete ("s64", Integer_64);
   package S128 is new Discrete ("s128", Integer_128);
   package U8 is new Modular ("u8", Unsigned_8);
   package U16 is new Modular ("u16", Unsigned_16);
   package U32 is new Modular ("u32", Unsigned_32);
   package U64 is new Modular ("u64", Unsigned_64);
   package U128 is new Modular ("u128", Unsigned_128);
   package E1 is new Discrete ("boolean", Boolean);
   package E2 is new Discrete ("character", Character);
   package E3 is new Discrete ("colour", Colour);
   package F1 is new Ordinary ("duration", Duration);
   package F2 is new Ordinary ("q8", Q8);
   package F3 is new Ordinary ("q32", Q32);
   package F4 is new Ordinary ("q63", Q63);
   package F5 is new Ordinary ("coarse", Coarse);
   package F6 is new Ordinary ("thirds", Thirds);
   package F7 is new Ordinary ("fives", Fives);
   package D1 is new Decimal ("money", Money);
   package D2 is new Decimal ("milli", Milli);
   package D3 is new Decimal ("kilo", Kilo);
   package D4 is new Decimal ("atto", Atto);

   procedure Register is
      Each : constant array (Positive range <>) of access procedure :=
        (S8.It.Register'Access, S16.It.Register'Access,
         S32.It.Register'Access, S64.It.Register'Access,
         S128.It.Register'Access, U8.It.Register'Access,
         U16.It.Register'Access, U32.It.Register'Access,
         U64.It.Register'Access, U128.It.Register'Access,
         E1.It.Register'Access, E2.It.Register'Access, E3.It.Register'Access,
         F1.It.Register'Access, F2.It.Register'Access, F3.It.Register'Access,
         F4.It.Register'Access, F5.It.Register'Access, F6.It.Register'Access,
         F7.It.Register'Access, D1.It.Register'Access, D2.It.Register'Access,
         D3.It.Register'Access, D4.It.Register'Access);
   begin
      for One of Each loop
         One.all;
      end loop;
   end Register;

   package Signed_IO is new Ada.Text_IO.Integer_IO (Integer_128);
   package Modular_IO is new Ada.Text_IO.Modular_IO (Bits);

   procedure Put
     (Item   : access Bits;
      Signed : Integer;
      Base   : Integer;
      Text   : System.Address;
      Length : Integer)
   is
      Target : String (1 .. Length) with Import, Address => Text;
   begin
      if Signed /= 0 then
         Signed_IO.Put (Target, To_Signed (Item.all), Base);
      else
         Modular_IO.Put (Target, Item.all, Base);
      end if;
   end Put;

   procedure Address_Image (Item, Text : System.Address) is
      Target : String (1 .. 16) with Import, Address => Text;
   begin
      Target := System.Address_Image (Item);
   end Address_Image;

end Gnat_Types;
