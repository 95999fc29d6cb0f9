--  SPDX-License-Identifier: GPL-2.0
--  Assertions are off inside GNAT's generics, and on everywhere else

with Ada.Assertions;
with Ada.Exceptions;
with Ada.Text_IO; use Ada.Text_IO;
with Keyed;       use Keyed;

procedure Asserting is
   subtype Even is Integer with Dynamic_Predicate => Even mod 2 = 0;

   package Numbers is new Integer_IO (Integer);

   generic
   procedure Own (N : Integer) with Pre => N /= 2;
   procedure Own (N : Integer) is
   begin
      pragma Assert (N /= 1);
   end Own;
   procedure Mine is new Own;

   Set    : Sets.Set := Sets.To_Set (1);
   Closed : File_Type;

   procedure Fail (How : Integer) is
   begin
      case How is
         when 1 .. 2 => Mine (How);
         when 3 => Set.Insert (Even (How));
         when 4 => Set.Insert (13);
         when 5 => Set.Insert (1);
         when 6 => Set.Delete (2);
         when 7 => Put_Line (Sets.Element (Sets.No_Element)'Image);
         when 8 =>
            for N of Set loop
               Set.Insert (N + 1);
            end loop;
         when 9 => By_Key.Reference_Preserving_Key (Set, 1) := 2;
         when others => Numbers.Put (Closed, How);
      end case;
   end Fail;
begin
   for How in 1 .. 10 loop
      begin
         Fail (How);
      exception
         when Ada.Assertions.Assertion_Error => Put ("assertion ");
         when Constraint_Error => Put ("constraint ");
         when Program_Error => Put ("program ");
         when E : others => Put (Ada.Exceptions.Exception_Name (E));
      end;
   end loop;
   Put_Line (Set.Length'Image);
end Asserting;
