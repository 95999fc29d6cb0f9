--  SPDX-License-Identifier: GPL-2.0

with Ada.Synchronous_Task_Control; use Ada.Synchronous_Task_Control;
with Rows;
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

   procedure Operate (Row, N : Integer) with Inline_Always;
   procedure Operate (Row, N : Integer) is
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
   end Operate;

   package Work_Rows is new Rows (Inputs, Integer, "+", Operate);

   function Batch (Row : Integer) return Integer is
   begin
      Work_Rows.Run (Row);
      return 0;
   end Batch;
end Work;
