--  SPDX-License-Identifier: GPL-2.0

with Ada.Calendar;
with Ada.Containers.Bounded_Vectors;
with Ada.Real_Time; use Ada.Real_Time;
with Ada.Task_Identification; use Ada.Task_Identification;
with Ada.Unchecked_Conversion;
with Interfaces;
with Cast; use Cast;
with GNAT.IO; use GNAT.IO;

package body Queues is
   type Colour is (Red, Green, Blue) with Size => 8;
   package Vectors is new Ada.Containers.Bounded_Vectors (Positive, Character);

   function To_Colour is
     new Ada.Unchecked_Conversion (Interfaces.Unsigned_8, Colour);

   protected Desk is new Sink with
      entry Queue (Name : Character) with Max_Queue_Length => 3;
      entry Lane (Colour);
      entry Crowd;
      overriding procedure Grant (Tickets : Natural);
      procedure Open_Lanes;
      procedure Paint (Bits : Interfaces.Unsigned_8);
      entry Fragile;
      function Served return Natural;
   private
      Left       : Natural := 0;
      Lanes_Open : Boolean := False;
      Shade      : Colour := Red;
      Names      : Vectors.Vector (10);
   end Desk;

   protected body Desk is
      entry Queue (Name : Character) when Left > 0 is
      begin
         Left := Left - 1;
         Names.Append (Name);
         Note (Name);
      end Queue;

      entry Lane (for C in Colour) when Lanes_Open is
      begin
         Note (Colour'Image (C) (1));
      end Lane;

      entry Crowd when Queue'Count >= 3 is
      begin
         Note ('!');
      end Crowd;

      procedure Grant (Tickets : Natural) is
      begin
         Left := Tickets;
      end Grant;

      procedure Open_Lanes is
      begin
         Lanes_Open := True;
      end Open_Lanes;

      procedure Paint (Bits : Interfaces.Unsigned_8) is
      begin
         Shade := To_Colour (Bits);
      end Paint;

      entry Fragile
        when (case Shade is when Red | Green => False, when Blue => True) is
      begin
         Note ('?');
      end Fragile;

      function Served return Natural is (Natural (Names.Length));
   end Desk;

   generic
      Name : Character;
   procedure Join;
   procedure Join is
   begin
      Desk.Queue (Name);
   exception
      when Program_Error =>
         Note ('E');
   end Join;

   procedure Join_L is new Join ('L');
   procedure Join_M is new Join ('M');
   procedure Join_H is new Join ('H');

   generic
      C : Colour;
   procedure Drive;
   procedure Drive is
   begin
      Desk.Lane (C);
   end Drive;

   procedure Drive_Red is new Drive (Red);
   procedure Drive_Blue is new Drive (Blue);

   procedure Watch is
   begin
      Desk.Crowd;
   end Watch;

   procedure Risk is
   begin
      Desk.Fragile;
   exception
      when Program_Error =>
         Note ('P');
   end Risk;

   procedure Cue (Who : Actor; What : Part) is
   begin
      Give (Who, What);
      Settle;
   end Cue;

   task type Sleeper;
   task body Sleeper is
   begin
      delay Duration'Last;
   end Sleeper;

   Sleepers : array (Colour) of Sleeper;

   procedure Keep_Time is
      use type Ada.Calendar.Time;
      Start : constant Time := Clock;
      Date  : Ada.Calendar.Time;
   begin
      delay -1.0;
      delay 0.02;
      Note (if Clock - Start >= Milliseconds (20) then 'r' else '?');
      Date := Ada.Calendar.Clock + 0.02;
      delay until Date;
      Note (if Ada.Calendar.Clock >= Date then 'c' else '?');
      delay until Ada.Calendar.Time_Of (1950, 1, 1);
   end Keep_Time;

   procedure Run is
      Any : Sink'Class renames Sink'Class (Desk);
   begin
      Cue (Twin, Watch'Access);
      Cue (Low, Join_L'Access);
      Cue (High, Join_H'Access);
      Cue (Mid, Join_M'Access);
      Join_M;
      Any.Grant (2);
      Note ('|');
      Any.Grant (1);
      Show ("in order of arrival");

      Cue (Low, Drive_Blue'Access);
      Cue (Mid, Drive_Red'Access);
      Cue (High, Drive_Blue'Access);
      Desk.Open_Lanes;
      Show ("a family");

      Cue (Low, Risk'Access);
      Cue (Mid, Join_M'Access);
      Desk.Paint (99);
      Risk;
      Desk.Paint (0);
      Show ("a barrier that raises");

      Keep_Time;
      Show ("delays");
      Put_Line (Image (Sleepers (Green)'Identity) & Desk.Served'Image);
   end Run;
end Queues;
