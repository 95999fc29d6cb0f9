--  SPDX-License-Identifier: GPL-2.0

with Linux.Attributes.Typed;
with Linux.Errors;
with Sums_Sig; use Sums_Sig;

package body Front is
   use Linux;

   Sums    : State;
   Given   : Inputs;
   Results : Outputs;

   function Total return Integer is (Results.Total.Value);

   procedure Set_B (Value : Integer; Error : in out Errno) is
      pragma Unreferenced (Error);
   begin
      Given.B := (True, Value);
   end Set_B;

   procedure Set_A (Value : Integer; Error : in out Errno) is
   begin
      Given.A := (True, Value);
      Step (Sums, Given, Results);
   exception
      when Constraint_Error =>
         if Value = Integer'Last then
            raise;
         end if;
         Error := Errors.EPERM;
   end Set_A;

   package A is new Attributes.Typed
     (Integer, Integer'Image, Integer'Value, Total, Set_A);
   package B is new Attributes.Typed
     (Integer, Integer'Image, Integer'Value, Total, Set_B);

   function Load return Errno is
      Error : Errno := Success;
   begin
      A.Attribute.Create ("a", Error, Writable => True);
      B.Attribute.Create ("b", Error, Writable => True);
      return Error;
   end Load;
end Front;
