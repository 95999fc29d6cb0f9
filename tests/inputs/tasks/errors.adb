--  SPDX-License-Identifier: GPL-2.0

with Ada.Exceptions; use Ada.Exceptions;
with Ada.Finalization;
with Ada.Real_Time; use Ada.Real_Time;
with Ada.Synchronous_Task_Control; use Ada.Synchronous_Task_Control;
with Cast; use Cast;
with GNAT.IO; use GNAT.IO;

package body Errors is
   Jammed : exception;

   procedure Try (What : Part) is
   begin
      What.all;
   exception
      when E : others =>
         Put_Line (Exception_Name (E) & ": " & Exception_Message (E));
   end Try;

   procedure Nap is
   begin
      delay until Clock;
   end Nap;

   protected Lowly with Priority => 15 is
      procedure Touch;
   end Lowly;

   protected body Lowly is
      procedure Touch is
      begin
         Note ('t');
      end Touch;
   end Lowly;

   procedure Touch is
   begin
      Lowly.Touch;
   end Touch;

   protected Gate is
      procedure Inside (What : Part);
      procedure Open_And_Raise;
      entry Pass;
   private
      Is_Open : Boolean := False;
   end Gate;

   protected body Gate is
      procedure Inside (What : Part) is
      begin
         What.all;
      end Inside;

      procedure Open_And_Raise is
      begin
         Is_Open := True;
         raise Jammed with "in the opener";
      end Open_And_Raise;

      entry Pass when Is_Open is
      begin
         Is_Open := False;
         raise Jammed with "in the entry";
      end Pass;
   end Gate;

   procedure Pass is
   begin
      Gate.Pass;
   end Pass;

   procedure Open is
   begin
      Gate.Open_And_Raise;
   end Open;

   procedure Touch_Inside is
   begin
      Gate.Inside (Touch'Access);
   end Touch_Inside;

   procedure Nap_Inside is
   begin
      Gate.Inside (Nap'Access);
   end Nap_Inside;

   procedure Open_Inside is
   begin
      Gate.Inside (Open'Access);
   end Open_Inside;

   procedure Try_Pass is
   begin
      Try (Pass'Access);
   end Try_Pass;

   Signal : Suspension_Object;

   procedure Suspend is
   begin
      Suspend_Until_True (Signal);
      Note ('s');
   end Suspend;

   type Farewell is new Ada.Finalization.Limited_Controlled with null record;
   overriding procedure Finalize (Object : in out Farewell);

   overriding procedure Finalize (Object : in out Farewell) is
      Later : constant Time := Clock + Milliseconds (5);
   begin
      delay until Later;
      Put_Line ("finalized, after a delay: " & Boolean'Image (Clock >= Later));
   end Finalize;

   --  Only the unload ends it
   task Stubborn;

   task body Stubborn is
      Outer : Farewell with Unreferenced;
   begin
      loop
         declare
            Inner : Farewell with Unreferenced;
         begin
            delay until Time_Last;
         exception
            when others =>
               Put_Line ("the abort was handled");
         end;
      end loop;
   end Stubborn;

   procedure Run (Has_Queues : Boolean) is
   begin
      Try (Touch'Access);
      Try (Touch_Inside'Access);
      Try (Nap_Inside'Access);
      Try (Open_Inside'Access);
      Give (Low, Touch'Access);
      Show ("under the ceiling");

      Give (Low, Try_Pass'Access);
      Settle;
      if not Has_Queues then
         Try (Pass'Access);
      end if;
      Try (Open'Access);
      Settle;

      Give (Low, Suspend'Access);
      Settle;
      Try (Suspend'Access);
      Set_True (Signal);
      Show ("suspension");
   end Run;
end Errors;
