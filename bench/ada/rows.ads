--  SPDX-License-Identifier: GPL-2.0
--  Compiles an operation once for each row, so that choosing costs nothing

generic
   Inputs : Positive;
   type Input is private;
   with function Input_At (N : Integer) return Input;

   --  It must be Inline_Always
   with procedure Operate (Row : Integer; Item : Input);
package Rows is
   subtype Number is Integer range 0 .. 15;

   --  Applies one row's operation to every input
   procedure Run (Row : Number);
end Rows;
