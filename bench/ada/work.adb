--  SPDX-License-Identifier: GPL-2.0

with Ada.Unchecked_Deallocation;
with Interfaces; use Interfaces;
with Rows;
with System.Machine_Code;

package body Work is
   type Input is record
      Mixed  : Integer;
      Full   : Long_Long_Integer;
      Text   : String (1 .. 11);
      Length : Natural;
      Huge   : Long_Long_Long_Integer;
      Long   : String (1 .. 39);
      Based  : String (1 .. 12);
      Real   : String (1 .. 12);
   end record;

   Hex   : constant String := "0123456789ABCDEF";
   Table : array (1 .. Inputs) of aliased Input;
   Words : String (1 .. 8192) := (others => 'w');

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

   type Input_Access is not null access constant Input;
   function Element (N : Integer) return Input_Access is (Table (N)'Access);

   procedure Operate (Row : Integer; Item : Input_Access) with Inline_Always;
   procedure Operate (Row : Integer; Item : Input_Access) is
      Pointer : Block_Access;
   begin
      case Row is
         when 1 => Keep (Integer'Image (Item.Mixed));
         when 2 => Keep (Long_Long_Integer'Image (Item.Full));
         when 3 => Keep (Item.all'Address, Integer'Value (Item.Text));
         when 4 => Keep (Slice (Item.Length));
         when 5 => Keep (Slice (Item.Length * 128));
         when 6 => Keep (Duration'Image (Duration'Small * Item.Mixed));
         when 7 =>
            Pointer := new Block;
            Keep (Pointer.all'Address, 0);
            Free (Pointer);
         when 8 => Keep (Known);
         when 9 =>
            Keep (Short_Integer'Image (Short_Integer (Item.Mixed / 2**16)));
         when 10 => Keep (Long_Long_Long_Integer'Image (Item.Huge));
         when 11 =>
            Keep (Item.all'Address,
                  Integer (Long_Long_Long_Integer'Value (Item.Long) mod 2));
         when 12 => Keep (Item.all'Address, Integer'Value (Item.Based));
         when 13 =>
            Keep (Item.all'Address,
                  Boolean'Pos (Duration'Value (Item.Real) > 1.0));
         when 14 => Keep (Slice (Item.Length / 32));
         when 15 => Keep (Slice (Item.Length * 256));
         when others => Keep (Item.all'Address, 0);
      end case;
   end Operate;

   package Work_Rows is new Rows (Inputs, Input_Access, Element, Operate);

   function Batch (Row : Integer) return Integer is
   begin
      Work_Rows.Run (Row);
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
   for Item of Table loop
      Item.Huge := Long_Long_Long_Integer (Item.Full) * 10**19 + 1815;
      Item.Long := Long_Long_Long_Integer'Image (Item.Huge);
      Item.Based := "16#7" & (1 .. 7 => Hex (Natural (Below (16)) + 1)) & "#";
      Item.Real := Item.Text (1 .. 5) & "." & Item.Text (6 .. 11);
   end loop;
   Keep (Words);
end Work;
