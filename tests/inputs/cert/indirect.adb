--  SPDX-License-Identifier: GPL-2.0
--  Exceptions that cross indirect calls, which the kernel rewrites at load

with Ada.Exceptions; use Ada.Exceptions;
with Ada.Finalization;
with Ada.Text_IO;    use Ada.Text_IO;
with Ada.Unchecked_Deallocation;

procedure Indirect is
   Failure : exception;

   package Parts is
      type Part is new Ada.Finalization.Limited_Controlled with record
         Fails : Boolean := False;
      end record;
      procedure Work (Item : Part);
      overriding procedure Finalize (Item : in out Part);
   end Parts;

   package body Parts is
      procedure Work (Item : Part) is
      begin
         raise Failure with "dispatched " & Item.Fails'Image;
      end Work;

      overriding procedure Finalize (Item : in out Part) is
      begin
         Put_Line ("finalized");
         if Item.Fails then
            raise Failure with "in Finalize";
         end if;
      end Finalize;
   end Parts;

   type Any is access Parts.Part'Class;
   procedure Free is new Ada.Unchecked_Deallocation (Parts.Part'Class, Any);

   procedure Dispatch (Item : Parts.Part'Class);
   pragma Machine_Attribute (Dispatch, "noipa");
   procedure Dispatch (Item : Parts.Part'Class) is
   begin
      Item.Work;
   end Dispatch;

   --  So many addresses take registers of both lengths of instruction
   type Step is access procedure (N : Integer);
   procedure Walk (A, B, C, D, E : Step; N : Integer);
   pragma Machine_Attribute (Walk, "noipa");
   procedure Walk (A, B, C, D, E : Step; N : Integer) is
      Held : Parts.Part;
   begin
      A (N - 1);
      B (N - 2);
      C (N - 3);
      D (N - 4);
      E (N - 5);
   end Walk;

   procedure Stumble (N : Integer) is
   begin
      if N = 0 then
         raise Failure with "stumbled";
      end if;
   end Stumble;

   S    : constant Step := Stumble'Access;
   Item : Any := new Parts.Part;
begin
   Item.Fails := True;
   for How in 1 .. 7 loop
      begin
         case How is
            when 6 => Dispatch (Item.all);
            when 7 => Free (Item);
            when others => Walk (S, S, S, S, S, How);
         end case;
      exception
         when E : Failure => Put_Line (Exception_Message (E));
         when Program_Error => Put_Line ("Program_Error");
      end;
   end loop;
end Indirect;
