--  SPDX-License-Identifier: GPL-2.0
--  Leaves a mark on the stacks, and looks for it in what a program never sets

with GNAT.IO;
with Interfaces; use Interfaces;
with System;

procedure Unset is
   pragma Warnings (Off, "*never assigned*");
   pragma Warnings (Off, "*is not modified*");
   pragma Warnings (Off, "*may be referenced before*");

   Mark  : constant := 16#AA#;
   Marks : Unsigned_64 := 16#AAAA_AAAA_AAAA_AAAA# with Volatile;
   Three : Positive := 3 with Volatile;
   Seen  : Natural := 0;

   type Bytes is array (Positive range <>) of Unsigned_8;
   type Padded is record
      Flag  : Unsigned_8;
      Count : Unsigned_64;
   end record with Convention => C;
   type Table is array (Positive range <>) of Padded;
   type Report (Full : Boolean := False) is record
      Head : Padded;
      case Full is
         when True => Rest : Bytes (1 .. 400);
         when False => null;
      end case;
   end record;

   procedure Look (Name : String; Item : System.Address; Bits : Natural);
   pragma Machine_Attribute (Look, "noipa");
   procedure Look (Name : String; Item : System.Address; Bits : Natural) is
      Data : constant Bytes (1 .. Bits / 8) with Import, Address => Item;
   begin
      Seen := Seen + 1;
      if (for some Byte of Data => Byte = Mark) then
         GNAT.IO.Put_Line ("old data in " & Name);
      end if;
   end Look;

   procedure Keep (Item : System.Address);
   pragma Machine_Attribute (Keep, "noipa");
   procedure Keep (Item : System.Address) is null;

   function Marked return Bytes with No_Inline;
   function Marked return Bytes is (1 .. Three * 400 => Mark);

   procedure Keep (Item : Bytes) is
   begin
      Keep (Item'Address);
   end Keep;

   procedure Soil with No_Inline;
   procedure Soil is
      Local : Bytes (1 .. 4400) := (others => Mark);
   begin
      Keep (Local'Address);
   end Soil;

   function Small return Padded with No_Inline;
   function Small return Padded is (1, Unsigned_64 (Three));

   function Large return Report with No_Inline;
   function Large return Report is (False, (1, Unsigned_64 (Three)));

   function Rows (Count : Positive) return Table with No_Inline;
   function Rows (Count : Positive) return Table is
   begin
      return Result : Table (1 .. Count) do
         for Row of Result loop
            Row.Flag := 1;
         end loop;
      end return;
   end Rows;

   procedure Maybe (Set : Boolean; From : Unsigned_64; To : out Unsigned_64);
   pragma Machine_Attribute (Maybe, "noipa");
   procedure Maybe (Set : Boolean; From : Unsigned_64; To : out Unsigned_64) is
   begin
      if Set then
         To := From;
      end if;
   end Maybe;

   procedure Spill (A, B, C, D, E, F, G, H, I, J, K, L : Unsigned_64);
   pragma Machine_Attribute (Spill, "noipa");
   procedure Spill (A, B, C, D, E, F, G, H, I, J, K, L : Unsigned_64) is null;

   procedure Locals with No_Inline;
   procedure Locals is
      Fixed   : Bytes (1 .. 100);
      Dynamic : Bytes (1 .. Three * 50);
      Scalar  : aliased Unsigned_64;
   begin
      Maybe (Three = 1, Marks, Scalar);
      Look ("a local", Fixed'Address, Fixed'Size);
      Look ("a dynamic local", Dynamic'Address, Dynamic'Size);
      Look ("an out parameter", Scalar'Address, Scalar'Size);
   end Locals;

   procedure Aggregate with No_Inline;
   procedure Aggregate is
      Item : aliased constant Padded := (1, Unsigned_64 (Three));
   begin
      Look ("an aggregate", Item'Address, Item'Size);
   end Aggregate;

   procedure Results with No_Inline;
   procedure Results is
      procedure Pass (Item : Report) with No_Inline;
      procedure Pass (Item : Report) is
      begin
         Look ("a temporary", Item'Address, Report'Object_Size);
      end Pass;

      In_Registers : aliased constant Padded := Small;
      In_Memory    : aliased constant Report := Large;
   begin
      Look ("a small result", In_Registers'Address, Padded'Object_Size);
      Look ("a large result", In_Memory'Address, In_Memory'Size);
      Pass (Large);
   end Results;

   --  Its frame is too large for an instruction to hold the size
   procedure Large_Frame with No_Inline;
   procedure Large_Frame is
      Item : aliased constant Report := Large;
      Room : Bytes (1 .. 3300);
   begin
      Look ("a large frame", Item'Address, Item'Size);
      Look ("a large local", Room'Address, Room'Size);
   end Large_Frame;

   procedure Dynamic_Result with No_Inline;
   procedure Dynamic_Result is
      Count : constant Positive := Three;
      subtype Some_Rows is Table (1 .. Count);
      function Make return Some_Rows with No_Inline;
      function Make return Some_Rows is (others => (1, 2));
      M : constant Unsigned_64 := Marks;
   begin
      Spill (M, M, M, M, M, M, M, M, M, M, M, M);
      declare
         Item : constant Some_Rows := Make;
      begin
         Look ("a dynamic result", Item'Address, Item'Size);
      end;
   end Dynamic_Result;

   procedure Next_Block with No_Inline;
   procedure Next_Block is
   begin
      declare
         Secret : Bytes (1 .. 64) := (others => Mark);
      begin
         Keep (Secret'Address);
      end;
      declare
         Item : aliased constant Table :=
           ((1, Unsigned_64 (Three)), (2, Unsigned_64 (Three)));
      begin
         Look ("a later block", Item'Address, Item'Size);
      end;
   end Next_Block;

   procedure Secondary with No_Inline;
   procedure Secondary is
      function Part (Count : Positive) return Bytes with No_Inline;
      function Part (Count : Positive) return Bytes is (1 .. Count => 1);
      procedure Pass (Item : Table) is
      begin
         Look ("the secondary stack", Item'Address, Item'Size);
      end Pass;

      --  GNAT rounds the room up to the alignment of the bounds
      procedure Pass (Item : Bytes) is
      begin
         Look ("a result's end", Item'Address, (Item'Size + 31) / 32 * 32);
      end Pass;
   begin
      for Count in 1 .. 70 loop
         Keep (Marked);
         Pass (Part (Count));
      end loop;
      Keep (Marked);
      Pass (Rows (Three));
   end Secondary;

   procedure Try (Test : access procedure) is
   begin
      Soil;
      Test.all;
   end Try;
begin
   Try (Locals'Access);
   Try (Aggregate'Access);
   Try (Results'Access);
   Try (Large_Frame'Access);
   Try (Dynamic_Result'Access);
   Try (Next_Block'Access);
   Try (Secondary'Access);
   GNAT.IO.Put_Line ("looked at" & Seen'Image & " objects");
end Unset;
