--  SPDX-License-Identifier: GPL-2.0

with Ada.Float_Text_IO;
with Ada.Long_Float_Text_IO;
with Ada.Numerics.Long_Complex_Types;
with Ada.Numerics.Long_Elementary_Functions;
with Ada.Text_IO; use Ada.Text_IO;

procedure Floats is
   use Ada.Numerics.Long_Complex_Types;
   use Ada.Numerics.Long_Elementary_Functions;

   Third : Long_Float := 1.0 / 3.0 with Volatile;
   Huge  : Long_Long_Long_Integer := 3**70 with Volatile;
begin
   Put_Line (Third'Image & Float (Third)'Image
             & Long_Float'Value ("-16#1.8#E+3")'Image
             & Float'Value ("1e-40")'Image);
   Put_Line (Long_Float'Floor (-Third)'Image & Integer (Third * 7.5)'Image
             & Long_Float (Huge)'Image & Duration (Third)'Image
             & Long_Long_Long_Integer (Long_Float (-Huge))'Image);
   Ada.Float_Text_IO.Put (Float (Third) * 100.0, 5, Aft => 2, Exp => 0);
   for Exp in Field range 0 .. 1 loop
      Ada.Long_Float_Text_IO.Put
        (Long_Float'First, Field'Last, Field'Last, Exp * Field'Last);
   end loop;
   New_Line;
   Put_Line (Sin (180.0, 360.0)'Image & Cos (180.0, 360.0)'Image
             & Arctan (1.0, 0.0, 360.0)'Image & Exp (0.0)'Image
             & Float (Modulus (Complex'(3.0, 4.0) * i))'Image);
   for Case_Number in 1 .. 4 loop
      begin
         Put_Line (Long_Float'Image
                     (case Case_Number is
                         when 1 => Sqrt (-Third),
                         when 2 => Log (Third - Third),
                         when 3 => Tan (90.0, 360.0),
                         when 4 => Long_Float'Value ("a third")));
      exception
         when Ada.Numerics.Argument_Error => Put_Line ("Argument_Error");
         when Constraint_Error => Put_Line ("Constraint_Error" & Third'Image);
      end;
   end loop;
end Floats;
