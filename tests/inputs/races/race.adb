--  SPDX-License-Identifier: GPL-2.0

with Ada.Real_Time.Timing_Events; use Ada.Real_Time;
with Ada.Synchronous_Task_Control; use Ada.Synchronous_Task_Control;
with System;

package body Race is
   use Timing_Events;

   Tick  : Suspension_Object;
   Timer : Timing_Event;

   procedure Burn (Here : Positive) is
   begin
      if Here = Place then
         Fuse := Natural'(Fuse - 1);
      end if;
   end Burn;

   protected type Side (Serves : Boolean)
     with Interrupt_Priority => System.Interrupt_Priority'Last
   is
      entry Hit;
      procedure Send;
      procedure Ring (Event : in out Timing_Event);
      procedure Look;
   private
      Has_Ball : Boolean := Serves;
   end Side;

   Near : Side (True);
   Far  : Side (False);

   protected body Side is
      entry Hit when Has_Ball is
      begin
         Burn (1);
         Has_Ball := False;
      end Hit;

      procedure Send is
      begin
         Has_Ball := True;
      end Send;

      procedure Ring (Event : in out Timing_Event) is
      begin
         Burn (3);
         Set_Handler (Event, Clock + Milliseconds (3), Ring'Access);
         Set_True (Tick);
      end Ring;

      procedure Look is
      begin
         Burn (4);
      end Look;
   end Side;

   procedure Play (Own, Other : in out Side) is
   begin
      loop
         for Hits in 1 .. 8 loop
            Own.Hit;
            Burn (2);
            Other.Send;
         end loop;
         delay until Clock + Milliseconds (2);
      end loop;
   end Play;

   task Left with Priority => 0, CPU => 1;
   task Right with Priority => 0, CPU => 2;
   task Umpire with Priority => 1;

   task body Left is
   begin
      Play (Near, Far);
   end Left;

   task body Right is
   begin
      Play (Far, Near);
   end Right;

   task body Umpire is
   begin
      Set_Handler (Timer, Time_First, Near.Ring'Access);
      loop
         Suspend_Until_True (Tick);
         Far.Look;
      end loop;
   end Umpire;
end Race;
