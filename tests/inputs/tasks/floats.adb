--  SPDX-License-Identifier: GPL-2.0

with GNAT.IO;

package body Floats is
   protected Total is
      procedure Add (Term : Long_Float);
      entry Take (Result : out Long_Float);
   private
      Sum   : Long_Float := 0.0;
      Terms : Natural := 0;
   end Total;

   protected body Total is
      procedure Add (Term : Long_Float) is
      begin
         Sum := Sum + Term;
         Terms := Terms + 1;
      end Add;

      entry Take (Result : out Long_Float) when Terms = 100 is
      begin
         Result := Sum;
      end Take;
   end Total;

   task type Adder (First : Positive);

   task body Adder is
      Term : Long_Float := Long_Float (First) / 2.0;
   begin
      for Step in 1 .. 50 loop
         Total.Add (Term);
         delay 0.000_1;
         Term := Term + 1.0;
      end loop;
   end Adder;

   Odd  : Adder (1) with Unreferenced;
   Even : Adder (2) with Unreferenced;

   procedure Run is
      Half : Long_Float;
   begin
      Total.Take (Half);
      GNAT.IO.Put_Line ("sum:" & Integer (2.0 * Half)'Image);
   end Run;
end Floats;
