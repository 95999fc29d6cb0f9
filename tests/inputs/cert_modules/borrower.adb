--  SPDX-License-Identifier: GPL-2.0

with Ada.Exceptions;
with Ada.Text_IO; use Ada.Text_IO;
with Traced;

package body Borrower is
   function Refuse (Number : Integer) return String
     with Import, External_Name => "lender_refuse";

   Early  : Traced.Object;
   Hurdle : constant Integer := 1 / (Trouble - 1);
   Late   : Traced.Object;

   procedure Visit (Action : not null access procedure)
     with Import, External_Name => "lender_visit";
   procedure Object;
   procedure Object is
   begin
      raise Traced.Refusal with "called back";
   end Object;
begin
   Early.Number := 11;
   Late.Number := (if Trouble = 3 then 12 else 12 * Hurdle * (-1));
   if Trouble = 3 then
      Visit (Object'Access);
   end if;
   Put_Line (Refuse (1));
   Put_Line (Refuse (2));
exception
   when E : Traced.Refusal =>
      Put_Line ("caught " & Ada.Exceptions.Exception_Message (E));
end Borrower;
