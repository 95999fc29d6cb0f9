--  SPDX-License-Identifier: GPL-2.0
--  For the installed spec, whose own body misses Annex G's bound for Arcsinh.
--  This checks the arguments, and rts/ada/support/s-math.c does the rest.

package body Ada.Numerics.Generic_Elementary_Functions with SPARK_Mode => Off
is
   subtype Base is Float_Type'Base;
   subtype Real is Long_Float;

   function C_Acos (X : Real) return Real
     with Import, External_Name => "acos";
   function C_Acosh (X : Real) return Real
     with Import, External_Name => "acosh";
   function C_Acoth (X : Real) return Real
     with Import, External_Name => "krts_acoth";
   function C_Asin (X : Real) return Real
     with Import, External_Name => "asin";
   function C_Asinh (X : Real) return Real
     with Import, External_Name => "asinh";
   function C_Atanh (X : Real) return Real
     with Import, External_Name => "atanh";
   function C_Cos (X : Real) return Real
     with Import, External_Name => "cos";
   function C_Cosh (X : Real) return Real
     with Import, External_Name => "cosh";
   function C_Exp (X : Real) return Real
     with Import, External_Name => "exp";
   function C_Log (X : Real) return Real
     with Import, External_Name => "log";
   function C_Sin (X : Real) return Real
     with Import, External_Name => "sin";
   function C_Sinh (X : Real) return Real
     with Import, External_Name => "sinh";
   function C_Sqrt (X : Real) return Real
     with Import, External_Name => "sqrt";
   function C_Tan (X : Real) return Real
     with Import, External_Name => "tan";
   function C_Tanh (X : Real) return Real
     with Import, External_Name => "tanh";
   function C_Atan2 (Y, X : Real) return Real
     with Import, External_Name => "atan2";
   function C_Pow (X, Y : Real) return Real
     with Import, External_Name => "pow";
   function C_Sine (X, Cycle : Real; Quarters : Integer) return Real
     with Import, External_Name => "krts_sin_of_cycle";

   function Valid (X : Base; In_Domain : Boolean) return Real is
     (if In_Domain then Real (X) else raise Argument_Error);

   function Off_Pole (X : Real; At_Pole : Boolean) return Real is
     (if At_Pole then raise Constraint_Error else X);

   function Over (Top, Bottom : Real) return Base is
     (Base (Top / Off_Pole (Bottom, Bottom = 0.0)));

   function Logarithm (X : Base) return Real is
     (C_Log (Off_Pole (Valid (X, X >= 0.0), X = 0.0)));

   function Sine (X, Cycle : Base; Quarters : Integer) return Real is
     (C_Sine (Real'Remainder (Real (X), Valid (Cycle, Cycle > 0.0)),
              Real (Cycle), Quarters));

   function Angle (Y, X : Base) return Real is
     (C_Atan2 (Valid (Y, X /= 0.0 or Y /= 0.0), Real (X)));

   --  By way of right angles, so that those come out exact
   function In_Cycle (Radians : Real; Cycle : Base) return Base is
     (Base (Radians / (Pi / 2.0) * (Valid (Cycle, Cycle > 0.0) / 4.0)));

   function Sqrt (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Sqrt (Valid (X, X >= 0.0))));

   function Log (X : Float_Type'Base) return Float_Type'Base
   is (Base (Logarithm (X)));

   function Log (X, Base : Float_Type'Base) return Float_Type'Base
   is (Float_Type'Base
         (Logarithm (X)
          / C_Log (Valid (Base, Base > 0.0 and Base /= 1.0))));

   function Exp (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Exp (Real (X))));

   function "**" (Left, Right : Float_Type'Base) return Float_Type'Base
   is (if Right = 1.0 and Left >= 0.0 then Left
       else Base (C_Pow
         (Off_Pole (Valid (Left, Left > 0.0 or (Left = 0.0 and Right /= 0.0)),
                    Left = 0.0 and Right < 0.0),
          Real (Right))));

   function Sin (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Sin (Real (X))));

   function Sin (X, Cycle : Float_Type'Base) return Float_Type'Base
   is (Base (Sine (X, Cycle, 0)));

   function Cos (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Cos (Real (X))));

   function Cos (X, Cycle : Float_Type'Base) return Float_Type'Base
   is (Base (Sine (X, Cycle, 1)));

   function Tan (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Tan (Real (X))));

   function Tan (X, Cycle : Float_Type'Base) return Float_Type'Base
   is (Over (Sine (X, Cycle, 0), Sine (X, Cycle, 1)));

   function Cot (X : Float_Type'Base) return Float_Type'Base
   is (Over (1.0, C_Tan (Real (X))));

   function Cot (X, Cycle : Float_Type'Base) return Float_Type'Base
   is (Over (Sine (X, Cycle, 1), Sine (X, Cycle, 0)));

   function Arcsin (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Asin (Valid (X, abs X <= 1.0))));

   function Arcsin (X, Cycle : Float_Type'Base) return Float_Type'Base
   is (In_Cycle (C_Asin (Valid (X, abs X <= 1.0)), Cycle));

   function Arccos (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Acos (Valid (X, abs X <= 1.0))));

   function Arccos (X, Cycle : Float_Type'Base) return Float_Type'Base
   is (In_Cycle (C_Acos (Valid (X, abs X <= 1.0)), Cycle));

   function Arctan
     (Y : Float_Type'Base;
      X : Float_Type'Base := 1.0) return Float_Type'Base
   is (Base (Angle (Y, X)));

   function Arctan
     (Y : Float_Type'Base;
      X : Float_Type'Base := 1.0;
      Cycle : Float_Type'Base) return Float_Type'Base
   is (In_Cycle (Angle (Y, X), Cycle));

   function Arccot
     (X : Float_Type'Base;
      Y : Float_Type'Base := 1.0) return Float_Type'Base
   is (Base (Angle (Y, X)));

   function Arccot
     (X : Float_Type'Base;
      Y : Float_Type'Base := 1.0;
      Cycle : Float_Type'Base) return Float_Type'Base
   is (In_Cycle (Angle (Y, X), Cycle));

   function Sinh (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Sinh (Real (X))));

   function Cosh (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Cosh (Real (X))));

   function Tanh (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Tanh (Real (X))));

   function Coth (X : Float_Type'Base) return Float_Type'Base
   is (Over (1.0, C_Tanh (Real (X))));

   function Arcsinh (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Asinh (Real (X))));

   function Arccosh (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Acosh (Valid (X, X >= 1.0))));

   function Arctanh (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Atanh (Off_Pole (Valid (X, abs X <= 1.0), abs X = 1.0))));

   function Arccoth (X : Float_Type'Base) return Float_Type'Base
   is (Base (C_Acoth (Off_Pole (Valid (X, abs X >= 1.0), abs X = 1.0))));

end Ada.Numerics.Generic_Elementary_Functions;
