--  SPDX-License-Identifier: GPL-2.0

with Ada.Dispatching;
with Ada.Real_Time.Timing_Events; use Ada.Real_Time;
with Ada.Synchronous_Task_Control; use Ada.Synchronous_Task_Control;
with Ada.Task_Identification; use Ada.Task_Identification;
with Cast; use Cast;
with GNAT.IO; use GNAT.IO;
with System.Multiprocessors;

package body Basics is
   use Timing_Events;

   generic
      Event : Character;
   procedure Say;
   procedure Say is
   begin
      Note (Event);
   end Say;

   procedure Say_L is new Say ('L');
   procedure Say_M is new Say ('M');
   procedure Say_T is new Say ('T');
   procedure Say_H is new Say ('H');

   procedure Release_High is
   begin
      Note ('(');
      Give (High, Say_H'Access);
      Note (')');
   end Release_High;

   procedure Release_Twin_And_Yield is
   begin
      Give (Twin, Say_T'Access);
      Note ('1');
      Ada.Dispatching.Yield;
      Note ('2');
      Give (Twin, Say_T'Access);
      delay until Time_First;
      Note ('3');
   end Release_Twin_And_Yield;

   protected Guarded with Priority => 25 is
      procedure Release_Mid;
   end Guarded;

   protected body Guarded is
      procedure Release_Mid is
      begin
         Note ('[');
         Give (Mid, Say_M'Access);
         Note (']');
      end Release_Mid;
   end Guarded;

   procedure Use_Guarded is
   begin
      Guarded.Release_Mid;
      Note ('L');
   end Use_Guarded;

   protected Box is
      entry Take (Item : out Character; Caller : out Task_Id);
      procedure Put (Item : Character);
      function Waiting return Natural;
   private
      Content : Character;
      Is_Full : Boolean := False;
   end Box;

   protected body Box is
      entry Take (Item : out Character; Caller : out Task_Id) when Is_Full is
      begin
         Note ('b');
         Item := Content;
         Caller := Take'Caller;
         Is_Full := False;
      end Take;

      procedure Put (Item : Character) is
      begin
         Content := Item;
         Is_Full := True;
      end Put;

      function Waiting return Natural is (Take'Count);
   end Box;

   procedure Take_One is
      Item   : Character;
      Caller : Task_Id;
   begin
      Box.Take (Item, Caller);
      Note (if Caller = Current_Task then Item else '?');
   end Take_One;

   procedure Count_Waiting is
   begin
      Note (Character'Val (Character'Pos ('0') + Box.Waiting));
   end Count_Waiting;

   Events : array (1 .. 4) of Timing_Event;
   Fired  : Suspension_Object;

   protected Alarm with Interrupt_Priority => System.Interrupt_Priority'Last is
      procedure Ring (Event : in out Timing_Event);
      procedure Repeat (Event : in out Timing_Event);
   private
      Repeats : Natural := 0;
   end Alarm;

   protected body Alarm is
      procedure Ring (Event : in out Timing_Event) is
         use type System.Address;
      begin
         for I in Events'Range loop
            if Events (I)'Address = Event'Address then
               Note (Character'Val (Character'Pos ('0') + I));
            end if;
         end loop;
      end Ring;

      procedure Repeat (Event : in out Timing_Event) is
      begin
         Note (if Current_Handler (Event) = null then 'r' else '?');
         Repeats := Repeats + 1;
         if Repeats < 3 then
            Set_Handler (Event, Time_First, Repeat'Access);
         else
            Set_True (Fired);
         end if;
      end Repeat;
   end Alarm;

   --  In a protected action, so that none fires before all are set
   protected Setter with Interrupt_Priority => System.Interrupt_Priority'Last
   is
      procedure Set;
   end Setter;

   protected body Setter is
      procedure Set is
         Soon      : constant Time := Clock + Milliseconds (500);
         Cancelled : Boolean;
      begin
         Set_Handler (Events (4), Soon + Nanoseconds (1), Alarm.Repeat'Access);
         Set_Handler (Events (3), Soon, Alarm.Ring'Access);
         Set_Handler (Events (2), Soon, Alarm.Ring'Access);
         Set_Handler (Events (1), Soon, Alarm.Ring'Access);
         Note (if Time_Of_Event (Events (2)) = Soon
                 and Current_Handler (Events (2)) = Alarm.Ring'Access
               then 's' else '?');
         Cancel_Handler (Events (2), Cancelled);
         Note (if Cancelled and Time_Of_Event (Events (2)) = Time_First
               then 'c' else '?');
      end Set;
   end Setter;

   task Brief with Priority => 60, CPU => 1, Secondary_Stack_Size => 50_000;

   Large : constant String (1 .. 40_000) := (others => 'x');
   function Copy return String is (Large) with No_Inline;

   task body Brief is
      Room : array (1 .. 7_500) of Character with Volatile;
   begin
      Room (Room'Last) := Copy (40_000);
      Note (Room (Room'Last));
   end Brief;

   procedure Keep_Time is
      Next  : Time := Clock;
      Early : Natural := 0;
   begin
      for I in 1 .. 200 loop
         Next := Next + Microseconds (7 * I);
         delay until Next;
         Early := Early + Boolean'Pos (Clock < Next);
      end loop;
      Put_Line ("early releases:" & Early'Image);
   end Keep_Time;

   procedure Run is
   begin
      Show ("stacks");
      Put_Line (Image (Brief'Identity) & " " & Brief'Terminated'Image & " "
                & Brief'Callable'Image & Brief'Storage_Size'Image);
      Put_Line (Image (Current_Task) & " "
                & Boolean'Image (Current_Task = Environment_Task)
                & System.Multiprocessors.Number_Of_CPUs'Image);

      Give (Low, Say_L'Access);
      Give (Twin, Say_T'Access);
      Give (Mid, Say_M'Access);
      Give (High, Say_H'Access);
      Show ("by priority, then arrival");

      Give (Mid, Release_High'Access);
      Give (Twin, Say_T'Access);
      Show ("preemption");

      Give (Mid, Release_Twin_And_Yield'Access);
      Show ("yielding");

      Give (Low, Use_Guarded'Access);
      Show ("ceiling");

      Give (Low, Take_One'Access);
      Settle;
      Count_Waiting;
      Box.Put ('x');
      Count_Waiting;
      Settle;
      Box.Put ('y');
      Take_One;
      Show ("entry");

      Setter.Set;
      Suspend_Until_True (Fired);
      Note (if Current_State (Fired) then '?' else '.');
      Show ("timing events");

      Keep_Time;
   end Run;
end Basics;
