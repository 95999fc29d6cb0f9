--  SPDX-License-Identifier: GPL-2.0

with Ada.Strings.Fixed;
with Prototypes;
pragma Unreferenced (Prototypes);
with GNAT.Source_Info;
with System.Machine_Code;

package body Exercise is
   --  Keeps an object in memory
   procedure Touch (Item : System.Address) with No_Inline;
   procedure Touch (Item : System.Address) is
   begin
      System.Machine_Code.Asm
        ("", Inputs => System.Address'Asm_Input ("r", Item),
         Clobber => "memory", Volatile => True);
   end Touch;

   function Deeper (Depth : Integer) return Integer with No_Inline;
   function Deeper (Depth : Integer) return Integer is
     (if Depth = 0 then 0 else Deeper (Depth - 1) + 1);

   function Recurse (Depth : Integer) return Integer is (Deeper (Depth));

   function Local_Array (Length : Long_Integer) return Integer is
      Bytes : array (1 .. Length) of Character := (others => 'x');
   begin
      Touch (Bytes'Address);
      return Character'Pos (Bytes (Length));
   end Local_Array;

   function Fixed_Frame (N : Integer) return Integer is
      Bytes : String (1 .. 40_000) := (others => 'x');
   begin
      Touch (Bytes'Address);
      return Character'Pos (Bytes (N));
   end Fixed_Frame;

   function Giant_Frame (N : Integer) return Integer is
      A, B, C : String (1 .. 2**30);
   begin
      Touch (A'Address);
      Touch (B'Address);
      Touch (C'Address);
      return N;
   end Giant_Frame;

   function Concatenate (Text : System.Address; Length : Integer)
     return Integer
   is
      Part  : String (1 .. Length) with Import, Address => Text;
      Whole : constant String := Part & Part;
   begin
      Touch (Whole'Address);
      return Whole'Length;
   end Concatenate;

   --  A slice goes straight to the secondary stack, with no copy on the way
   Source : String (1 .. 1_000_000) with Warnings => Off;

   function Slice (First, Length : Integer) return String is
     (Source (First .. First + Length - 1)) with No_Inline;

   function Returned (Length : Integer) return Integer is
     (Slice (1, Length)'Length);

   function Filled (Length, Seed : Integer) return String is
     (1 .. Length => Character'Val (Seed mod 256)) with No_Inline;

   function Allocate (Length : Integer) return Integer is
      type Text is access String;
      Block : constant Text := new String (1 .. Length);
   begin
      Touch (Block.all'Address);
      return Block'Length;
   end Allocate;

   Bug_Line : Integer := 0 with Export, External_Name => "ada_bug_line";

   function Half (N : Integer) return Integer is (N / 2)
     with Pre => N mod 2 = 0;

   function Commit (Bug : Integer) return Integer is
      use GNAT.Source_Info;
      Broken : exception;
      Field  : String (1 .. 2);
   begin
      case Bug is
         when 1 =>
            Bug_Line := Line + 1;
            return Integer'Last + Half (2 * Bug);
         when 2 =>
            Bug_Line := Line + 1;
            raise Broken with "number" & Bug'Image;
         when 3 =>
            Bug_Line := Line + 1;
            return Integer'Value (Bug'Image & "x");
         when 4 =>
            Bug_Line := Line + 1;
            pragma Assert (Deeper (Bug) < 4, "too far");
         when 5 =>
            Bug_Line := Line + 1;
            Ada.Strings.Fixed.Move ("three", Field);
         when others =>
            return Half (Bug);
      end case;
      return 0;
   end Commit;

   function Sixteen
     (A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P : Long_Integer)
      return Long_Integer
   is
      type List is array (1 .. 16) of Long_Integer;
      Sum : Long_Integer := 0;
   begin
      for X of List'(A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P) loop
         Sum := Sum * 10 + X;
      end loop;
      return Sum;
   end Sixteen;

   function Hold (Seed : Integer; Pause : Callback) return Integer is
      Before : String renames Filled (500, Seed);
      Name   : constant String := Seed'Image;
      Result : constant Integer := Pause (Seed);
   begin
      return (if Before = Filled (500, Seed)
                and then Integer'Value (Name) = Seed then Result else -1);
   end Hold;

   function Divide (N : Integer) return Integer is (100 / N)
     with Convention => C;

   function Reciprocal return Callback is (Divide'Access);

   procedure Last_Chance (File : System.Address; Line : Integer) is
      pragma Unreferenced (File);
   begin
      Last_Line := Integer'Value (Line'Image) + Deeper (Handler_Depth);
   end Last_Chance;
end Exercise;
