--  SPDX-License-Identifier: GPL-2.0

with Ada.Unchecked_Deallocation;

package body Acts is
   Operations : constant := 32;

   function Letter (N : Unsigned_32) return Character is
     (Character'Val (Character'Pos ('a') + N mod 26));

   function Letters (N : Unsigned_32) return String is
     (1 .. Natural (N mod 40) => Letter (N)) with No_Inline;

   function Text (N : Unsigned_32) return Boolean is
      Wide : constant Integer_64 :=
        Integer_64 (N) * (Integer_64 (N mod 9973) - 5000);
   begin
      return Integer_64'Value (Wide'Image) = Wide;
   end Text;

   function Stack (N : Unsigned_32; Depth : Natural) return Boolean is
      Mine : constant String := Letters (N);
   begin
      return (Depth = 0 or else Stack (N + 1, Depth - 1))
        and then (for all C of Mine => C = Letter (N));
   end Stack;

   function Heap (N : Unsigned_32) return Boolean is
      type Block is access String;
      procedure Free is new Ada.Unchecked_Deallocation (String, Block);

      Copy : Block := new String'(Letters (N));
   begin
      return Is_Right : constant Boolean := Copy.all = Letters (N) do
         Free (Copy);
      end return;
   end Heap;

   function Operate (N : Unsigned_32; Where : Level) return Boolean is
     (case Shift_Right (N, 24) is
         when 0 .. 3 => Where > Softirq or else Heap (N),
         when 4 .. 99 => Stack (N, Natural (N mod 3)),
         when others => Text (N));

   procedure Fail (N : Unsigned_32) is
      Sink : Integer with Volatile;
   begin
      case N mod 3 is
         when 0 => Sink := Integer'Last - 1 + Letters (N or 3)'Length;
         when 1 => Sink := Integer'Value (Letters (N));
         when others => Sink := Character'Pos (Letters (N) (41));
      end case;
   end Fail;

   function Run
     (Seed : Unsigned_32; Where : Level; Must_Fault : Integer) return Integer
   is
      N : Unsigned_32 := Seed;
   begin
      for Step in 1 .. Operations loop
         N := N * 1_664_525 + 1_013_904_223;
         if not Operate (N, Where) then
            return Step;
         end if;
      end loop;
      if Must_Fault /= 0 then
         Fault (Shift_Right (N, 8), Where);
      end if;
      return 0;
   end Run;
end Acts;
