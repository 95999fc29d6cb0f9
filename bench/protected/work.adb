--  SPDX-License-Identifier: GPL-2.0

with Ada.Synchronous_Task_Control; use Ada.Synchronous_Task_Control;
with System;

package body Work is
   Sink : Integer with Volatile;
   Flag : Suspension_Object;

   protected type Cell (Ceiling : System.Any_Priority)
     with Priority => Ceiling
   is
      procedure Set (N : Integer);
      function Get return Integer;
   private
      Value : Integer := 0;
   end Cell;

   protected body Cell is
      procedure Set (N : Integer) is
      begin
         Value := N;
      end Set;

      function Get return Integer is (Value);
   end Cell;

   protected Box is
      procedure Set (N : Integer);
      entry Get (N : out Integer);
   private
      Value   : Integer := 0;
      Is_Open : Boolean := True;
   end Box;

   protected body Box is
      procedure Set (N : Integer) is
      begin
         Value := N;
         Is_Open := True;
      end Set;

      entry Get (N : out Integer) when Is_Open is
      begin
         N := Value;
      end Get;
   end Box;

   Plain  : Cell (System.Priority'Last);
   Masked : Cell (System.Interrupt_Priority'Last);

   generic
      Row : Integer;
   procedure Apply;

   procedure Apply is
      procedure Once (N : Integer) with No_Inline;
      procedure Once (N : Integer) is
         Result : Integer := N;
      begin
         case Row is
            when 1 => Plain.Set (N);
            when 2 => Result := Plain.Get;
            when 3 => Box.Set (N);
            when 4 => Masked.Set (N);
            when 5 => Box.Get (Result);
            when 6 =>
               Set_True (Flag);
               Suspend_Until_True (Flag);
            when others => null;
         end case;
         Sink := Result;
      end Once;
   begin
      for N in 1 .. Inputs loop
         Once (N);
      end loop;
   end Apply;

   procedure Row_0 is new Apply (0);
   procedure Row_1 is new Apply (1);
   procedure Row_2 is new Apply (2);
   procedure Row_3 is new Apply (3);
   procedure Row_4 is new Apply (4);
   procedure Row_5 is new Apply (5);
   procedure Row_6 is new Apply (6);

   Rows : constant array (0 .. 6) of access procedure :=
     (Row_0'Access, Row_1'Access, Row_2'Access, Row_3'Access,
      Row_4'Access, Row_5'Access, Row_6'Access);

   function Batch (Row : Integer) return Integer is
   begin
      Rows (Row).all;
      return 0;
   end Batch;
end Work;
