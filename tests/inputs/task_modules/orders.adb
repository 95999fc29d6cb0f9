--  SPDX-License-Identifier: GPL-2.0

with Ada.Exceptions;
with Ada.Finalization;
with Ada.Real_Time; use Ada.Real_Time;
with Ada.Task_Identification; use Ada.Task_Identification;
with GNAT.IO; use GNAT.IO;
with Linux.Tasks;

package body Orders is
   type Order is (Wait, Open, Identify, Throw, Fault, Overflow, Spin);

   type Farewell (Name : Character) is
     new Ada.Finalization.Limited_Controlled with null record;
   overriding procedure Finalize (Object : in out Farewell);

   overriding procedure Finalize (Object : in out Farewell) is
   begin
      delay 0.001;
      Put_Line ("finalized " & Object.Name);
   end Finalize;

   Last_Of_All : Farewell ('L') with Unreferenced;

   function Deeper (Depth : Natural) return Natural with No_Inline;
   function Deeper (Depth : Natural) return Natural is
      Room : array (1 .. 100) of Natural := (others => Depth) with Volatile;
   begin
      Room (1) := (if Depth = Natural'Last then 0 else Deeper (Depth + 1));
      return Room (1);
   end Deeper;

   protected Desk is
      entry Pass;
      entry Next (Job : out Order);
      procedure Open;
      procedure Post (Job : Order);
      procedure Run (Job : Order);
   private
      Is_Open, Is_Posted : Boolean := False;
      Posted             : Order;
      Count              : Natural := 0;
   end Desk;

   protected body Desk is
      entry Pass when Is_Open is
      begin
         Is_Open := False;
      end Pass;

      entry Next (Job : out Order) when Is_Posted is
      begin
         Job := Posted;
         Is_Posted := False;
      end Next;

      procedure Open is
      begin
         Is_Open := True;
      end Open;

      procedure Post (Job : Order) is
      begin
         Posted := Job;
         Is_Posted := True;
      end Post;

      procedure Run (Job : Order) is
         procedure Throw_Inside (Port : Integer)
           with Import, Convention => C, External_Name => "crew_throw_inside";
      begin
         case Job is
            when Throw => Throw_Inside (1);
            when Overflow => Count := Deeper (0);
            when others => Count := Count - 1;
         end case;
      end Run;
   end Desk;

   task Worker with Priority => 5;
   task Ticker with Priority => 7, CPU => 2;
   task Brief;

   task body Worker is
      Goodbye : Farewell ('W') with Unreferenced;
      Job     : Order;
      Stop    : Time;
   begin
      loop
         Desk.Next (Job);
         if Job = Spin then
            Stop := Clock + Seconds (4);
            while Clock < Stop loop
               null;
            end loop;
         else
            Desk.Run (Job);
         end if;
      end loop;
   end Worker;

   task body Ticker is
      Next : Time := Clock;
   begin
      Linux.Tasks.Set_Deadline (Nanoseconds (1));
      loop
         Next := Next + Milliseconds (20);
         delay until Next;
      end loop;
   end Ticker;

   task body Brief is
      Size : constant Positive := Boolean'Pos (not Stillborn);
      pragma Unreferenced (Size);
   begin
      null;
   end Brief;

   function Obey (Word : System.Address; Length : Natural) return Integer is
      Text : constant String (1 .. Length) with Import, Address => Word;
      Job  : constant Order := Order'Value (Text);
   begin
      case Job is
         when Wait =>
            declare
               Goodbye : Farewell ('S') with Unreferenced;
            begin
               Desk.Pass;
            end;
         when Open =>
            Desk.Open;
         when Identify =>
            Put_Line (Image (Current_Task) & " "
                      & Is_Terminated (Environment_Task)'Image);
         when Throw =>
            Desk.Run (Job);
         when others =>
            Desk.Post (Job);
      end case;
      return 0;
   exception
      when E : others =>
         Put_Line ("handled " & Ada.Exceptions.Exception_Name (E));
         return 0;
   end Obey;
end Orders;
