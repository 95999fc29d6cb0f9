--  SPDX-License-Identifier: GPL-2.0

with Ada.Assertions;
with Ada.Exceptions; use Ada.Exceptions;
with Ada.Text_IO;    use Ada.Text_IO;
with Interfaces;     use Interfaces;

procedure Raising is
   First, Second : exception;
   Zero : Integer := 0 with Volatile;

   procedure Show (E : Exception_Occurrence) is
   begin
      Put_Line (Exception_Name (E) & ": " & Exception_Message (E));
   end Show;

   procedure Fail (How : Integer) with No_Inline;
   procedure Fail (How : Integer) is
      type Shape (Round : Boolean) is record
         case Round is
            when True => Radius : Integer := 0;
            when False => null;
         end case;
      end record;
      Word    : String (1 .. 3) := "abc";
      Nowhere : constant access Integer :=
        (if How = Zero then new Integer else null);
      Square  : Shape (How = Zero);
   begin
      case How is
         when 1 => Zero := Positive (Zero);
         when 2 => Word (Zero) := 'x';
         when 3 => Zero := Integer'Last + (Zero + 1);
         when 4 => Zero := 1 / Zero;
         when 5 => Zero := Nowhere.all;
         when 6 => Word := Word (1 .. Zero);
         when 7 => Square.Radius := 1;
         when 8 => raise First;
         when 9 => raise Program_Error;
         when 10 => Raise_Exception (Second'Identity, (1 .. 300 => 'm'));
         when 11 => Ada.Assertions.Assert (Zero = 1, "asserted");
         when others => raise Storage_Error with "with words";
      end case;
      Put_Line (Word & Square.Round'Image);
   end Fail;

   --  Each level handles one exception while all the outer ones are too
   procedure Nest (Depth : Natural) is
      --  Apart, so that at -O0 all the frames fit arm64's kernel stack
      procedure Fail_At (Depth : Natural);
      procedure Put_Depth (Depth : Natural);

      procedure Fail_At (Depth : Natural) is
      begin
         raise First with Depth'Image;
      end Fail_At;

      procedure Put_Depth (Depth : Natural) is
      begin
         Put (Depth'Image);
      end Put_Depth;
   begin
      Fail_At (Depth);
   exception
      when First =>
         if Depth > 0 then
            begin
               Nest (Depth - 1);
            exception
               when First => Put_Depth (Depth);
            end;
         end if;
         raise;
   end Nest;

   --  More values than there are registers to keep them in, across a raise
   function Churn (Depth : Natural; Seed : Unsigned_64) return Unsigned_64
     with No_Inline;
   function Churn (Depth : Natural; Seed : Unsigned_64) return Unsigned_64 is
      A : constant Unsigned_64 := Seed * 3 + Unsigned_64 (Zero);
      B : constant Unsigned_64 := A * 5 + Unsigned_64 (Zero);
      C : constant Unsigned_64 := B * 7 + Unsigned_64 (Zero);
      D : constant Unsigned_64 := C * 9 + Unsigned_64 (Zero);
      E : constant Unsigned_64 := D * 11 + Unsigned_64 (Zero);
      F : constant Unsigned_64 := E * 13 + Unsigned_64 (Zero);

      --  A dynamic frame that is also realigned
      type Block is array (Positive range <>) of Unsigned_64
        with Alignment => 16;
      Room : Block (1 .. 1 + Depth mod 3) := (others => F) with Volatile;
      Wide : Unsigned_128 := Unsigned_128 (A) with Volatile;
   begin
      if Depth = 0 then
         raise Second;
      end if;
      return Churn (Depth - 1, F) xor A xor B xor C xor D xor E xor F;
   exception
      when Second =>
         if Depth mod 4 /= 3 then
            raise;
         end if;
         return A + B + C + D + E + Room (Room'Last) + Unsigned_64 (Wide);
   end Churn;

   function Long_Text (Fails : Boolean) return String is
     (if Fails then raise First else (1 .. 1000 + Zero => 't'));

   procedure Save_And_Reraise with No_Inline;
   procedure Save_And_Reraise is
      Saved : Exception_Occurrence;
      Kept  : Exception_Occurrence_Access;
   begin
      for How in 1 .. 12 loop
         begin
            Fail (How);
         exception
            when E : Constraint_Error | First => Show (E);
            when E : others =>
               Save_Occurrence (Saved, E);
               Kept := Save_Occurrence (E);
               Show (Kept.all);
         end;
      end loop;

      begin
         Reraise_Occurrence (Null_Occurrence);
         Reraise_Occurrence (Saved);
      exception
         when E : Storage_Error =>
            Put_Line
              (Boolean'Image (Exception_Identity (E) = First'Identity));
            Show (E);
      end;
   end Save_And_Reraise;

   Total : Natural := 0;
begin
   Save_And_Reraise;
   begin
      Nest (20);
   exception
      when E : others => Show (E);
   end;
   Put_Line (Churn (5, 1815)'Image);

   --  Far more than the secondary stack holds, were it not released
   for Round in 1 .. 500 loop
      begin
         Total := Total + Long_Text (False)'Length + Long_Text (True)'Length;
      exception
         when First => Total := Total + 1;
      end;
      begin
         Total := Integer'Value (Long_Text (False));
      exception
         when Constraint_Error => Total := Total + 1;
      end;
   end loop;
   Put_Line (Total'Image);
end Raising;
