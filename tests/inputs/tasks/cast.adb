--  SPDX-License-Identifier: GPL-2.0

with Ada.Real_Time; use Ada.Real_Time;
with Ada.Synchronous_Task_Control; use Ada.Synchronous_Task_Control;
with GNAT.IO;

package body Cast is
   Cues          : array (Actor) of Suspension_Object;
   Parts         : array (Actor) of Part with Atomic_Components;
   Ask, Is_Quiet : Suspension_Object;

   protected Log with Interrupt_Priority => System.Interrupt_Priority'Last is
      procedure Add (Event : Character);
      procedure Take (Events : out String; Count : out Natural);
   private
      Text   : String (1 .. 60);
      Length : Natural := 0;
   end Log;

   protected body Log is
      procedure Add (Event : Character) is
      begin
         Length := Length + 1;
         Text (Length) := Event;
      end Add;

      procedure Take (Events : out String; Count : out Natural) is
      begin
         Events := Text;
         Count := Length;
         Length := 0;
      end Take;
   end Log;

   task type Player (Who : Actor; Level : System.Priority)
     with Priority => Level, CPU => 1, Storage_Size => 8192;

   task body Player is
   begin
      loop
         Suspend_Until_True (Cues (Who));
         Parts (Who).all;
         Parts (Who) := null;
      end loop;
   end Player;

   task Idler with Priority => 0, CPU => 1;

   task body Idler is
   begin
      loop
         Suspend_Until_True (Ask);
         Set_True (Is_Quiet);
      end loop;
   end Idler;

   A : Player (Low, 10);
   B : Player (Mid, 20);
   C : Player (Twin, 20);
   D : Player (High, 30);
   pragma Unreferenced (A, B, C, D);

   procedure Give (To : Actor; What : Part) is
   begin
      Parts (To) := What;
      Set_True (Cues (To));
   end Give;

   procedure Note (Event : Character) is
   begin
      Log.Add (Event);
   end Note;

   procedure Settle is
   begin
      Set_True (Ask);
      Suspend_Until_True (Is_Quiet);
   end Settle;

   procedure Show (Title : String) is
      Events : String (1 .. 60);
      Count  : Natural;
   begin
      while (for some P of Parts => P /= null) loop
         delay until Clock + Milliseconds (1);
      end loop;
      Settle;
      Log.Take (Events, Count);
      GNAT.IO.Put_Line (Title & ": " & Events (1 .. Count));
   end Show;

   procedure Spin (Milliseconds : Natural) is
      Stop : constant Time :=
        Clock + Ada.Real_Time.Milliseconds (Milliseconds);
   begin
      while Clock < Stop loop
         null;
      end loop;
   end Spin;
end Cast;
