--  SPDX-License-Identifier: GPL-2.0
--  Prints the elementary functions of seeded arguments, for judge.c

with Ada.Numerics.Generic_Elementary_Functions;
with Ada.Unchecked_Conversion;
with GNAT.IO;
with Interfaces; use Interfaces;

procedure Elementary is
   function Bits is new Ada.Unchecked_Conversion (Long_Float, Unsigned_64);

   State : Unsigned_64 := 1815;

   function Random return Long_Float is
   begin
      State := State * 6364136223846793005 + 1442695040888963407;
      return Long_Float (Shift_Right (State, 11)) * 2.0**(-53);
   end Random;

   generic
      type Real is digits <>;
   procedure Try;

   procedure Try is
      package Functions is
        new Ada.Numerics.Generic_Elementary_Functions (Real);
      use Functions;

      --  Below 2**Most, and as often below each of the powers under that
      function Size (Most : Integer) return Real is
        (Real (0.5 + 0.49 * Random)
         * 2.0**(Most - Integer (Random * Random * 24.0)));

      function Signed (Most : Integer) return Real is
        (if Random < 0.5 then Size (Most) else -Size (Most));

      procedure Show (Name : String; X, Result : Real; Y : Real := 0.0) is
      begin
         GNAT.IO.Put_Line
           (Name & Real'Machine_Mantissa'Image & Bits (Long_Float (X))'Image
            & Bits (Long_Float (Y))'Image & Bits (Long_Float (Result))'Image);
      end Show;

      X, Y : Real;
   begin
      for Trial in 1 .. 60 loop
         X := Size (12);
         Show ("Sqrt", X, Sqrt (X));
         Show ("Log", X, Log (X));
         Show ("Arccosh", 1.0 + X, Arccosh (1.0 + X));
         Y := 1.001 + Size (4);
         Show ("Log2", X, Log (X, Y), Y);
         Show ("Arccoth", Y, Arccoth (Y));
         X := Signed (11);
         Y := Signed (11);
         Show ("Sin", X, Sin (X));
         Show ("Cos", X, Cos (X));
         Show ("Tan", X, Tan (X));
         Show ("Cot", X, Cot (X));
         Show ("Arctan", X, Arctan (X));
         Show ("Arctan2", X, Arctan (X, Y), Y);
         Show ("Arcsinh", X, Arcsinh (X));
         Show ("Sin360", X, Sin (X, 360.0));
         Show ("Cos360", X, Cos (X, 360.0));
         Show ("Tan360", X, Tan (X, 360.0));
         Show ("Arctan360", X, Arctan (X, Cycle => 360.0));
         X := Signed (6);
         Show ("Exp", X, Exp (X));
         Show ("Sinh", X, Sinh (X));
         Show ("Cosh", X, Cosh (X));
         Show ("Tanh", X, Tanh (X));
         Show ("Coth", X, Coth (X));
         X := Signed (0);
         Show ("Arcsin", X, Arcsin (X));
         Show ("Arccos", X, Arccos (X));
         Show ("Arctanh", X, Arctanh (X));
         Show ("Arcsin360", X, Arcsin (X, 360.0));
         Show ("Arccos360", X, Arccos (X, 360.0));
         X := Size (8);
         Y := Signed (2);
         Show ("Power", X, X**Y, Y);
      end loop;
   end Try;

   procedure Try_Float is new Try (Float);
   procedure Try_Long is new Try (Long_Float);
   procedure Try_Longest is new Try (Long_Long_Float);
begin
   Try_Float;
   Try_Long;
   Try_Longest;
end Elementary;
