--  SPDX-License-Identifier: GPL-2.0

with Ada.Unchecked_Deallocation;
with Interfaces; use Interfaces;
with System.Machine_Code;

package body Work is
   type Input is record
      Mixed  : Integer;
      Full   : Long_Long_Integer;
      Text   : String (1 .. 11);
      Length : Natural;
   end record;

   Table : array (1 .. Inputs) of Input;
   Words : String (1 .. 4096) := (others => 'w');

   procedure Keep (Item : System.Address; Length : Integer) with Inline_Always;
   procedure Keep (Item : System.Address; Length : Integer) is
   begin
      System.Machine_Code.Asm
        ("", Inputs => (System.Address'Asm_Input ("r", Item),
                        Integer'Asm_Input ("r", Length)),
         Clobber => "memory", Volatile => True);
   end Keep;

   procedure Keep (Text : String) with Inline_Always;
   procedure Keep (Text : String) is
   begin
      Keep (Text'Address, Text'Last);
   end Keep;

   function Slice (Length : Natural) return String with No_Inline;
   function Slice (Length : Natural) return String is (Words (1 .. Length));

   function Known return String with No_Inline;
   function Known return String is (Words (1 .. 32));

   type Block is array (1 .. 4) of Long_Long_Integer;
   type Block_Access is access Block;
   procedure Free is new Ada.Unchecked_Deallocation (Block, Block_Access);

   generic
      Row : Natural;
   procedure Operation (Item : Input) with No_Inline;
   procedure Operation (Item : Input) is
      Pointer : Block_Access;
   begin
      case Row is
         when 1 => Keep (Integer'Image (Item.Mixed));
         when 2 => Keep (Long_Long_Integer'Image (Item.Full));
         when 3 => Keep (Item'Address, Integer'Value (Item.Text));
         when 4 => Keep (Slice (Item.Length));
         when 5 => Keep (Slice (Item.Length * 128));
         when 6 => Keep (Duration'Image (Duration'Small * Item.Mixed));
         when 7 =>
            Pointer := new Block;
            Keep (Pointer.all'Address, 0);
            Free (Pointer);
         when 8 => Keep (Known);
         when others => Keep (Item'Address, 0);
      end case;
   end Operation;

   generic
      Row : Natural;
   procedure Apply;
   procedure Apply is
      procedure Once is new Operation (Row);
   begin
      for Item of Table loop
         Once (Item);
      end loop;
   end Apply;

   procedure Row_0 is new Apply (0);
   procedure Row_1 is new Apply (1);
   procedure Row_2 is new Apply (2);
   procedure Row_3 is new Apply (3);
   procedure Row_4 is new Apply (4);
   procedure Row_5 is new Apply (5);
   procedure Row_6 is new Apply (6);
   procedure Row_7 is new Apply (7);
   procedure Row_8 is new Apply (8);

   Rows : constant array (0 .. 8) of access procedure :=
     (Row_0'Access, Row_1'Access, Row_2'Access, Row_3'Access,
      Row_4'Access, Row_5'Access, Row_6'Access, Row_7'Access, Row_8'Access);

   function Batch (Row : Integer) return Integer is
   begin
      Rows (Row).all;
      return 0;
   end Batch;

   State : Unsigned_64 := 1815;

   function Below (Bound : Unsigned_64) return Unsigned_64 is
   begin
      State := State * 6364136223846793005 + 1442695040888963407;
      return Rotate_Left (State, 32) mod Bound;
   end Below;

   function With_Digits (Count : Positive; Most : Unsigned_64)
     return Long_Long_Integer
   is
      Low  : constant Unsigned_64 := 10**(Count - 1);
      High : constant Unsigned_64 := Unsigned_64'Min (Low * 10 - 1, Most);
      Size : constant Unsigned_64 := Low + Below (High - Low + 1);
   begin
      return Long_Long_Integer (Size) * (if Below (2) = 0 then 1 else -1);
   end With_Digits;

begin
   for Item of Table loop
      Item.Mixed :=
        Integer (With_Digits (1 + Natural (Below (10)), 2**31 - 1));
      Item.Full := With_Digits (19, 2**63 - 1);
      Item.Text := Long_Long_Integer'Image (With_Digits (10, 2**31 - 1));
      Item.Length := 32;
   end loop;
   Keep (Words);
end Work;
