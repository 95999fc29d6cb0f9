--  SPDX-License-Identifier: GPL-2.0

with Ada.Real_Time; use Ada.Real_Time;
with GNAT.IO;

package body Sampler is
   Period : constant Time_Span := Milliseconds (10);
   Batch  : constant := 10;

   protected Readings with Priority => 20 is
      procedure Put (Reading : Integer);
      entry Take (Mean : out Integer);
   private
      Sum, Count, Last_Mean : Integer := 0;
      Is_Ready              : Boolean := False;
   end Readings;

   protected body Readings is
      procedure Put (Reading : Integer) is
      begin
         Sum := Sum + Reading;
         Count := Count + 1;
         if Count = Batch then
            Last_Mean := Sum / Batch;
            Is_Ready := True;
            Sum := 0;
            Count := 0;
         end if;
      end Put;

      entry Take (Mean : out Integer) when Is_Ready is
      begin
         Mean := Last_Mean;
         Is_Ready := False;
      end Take;
   end Readings;

   --  Each release time follows from the last, so lateness does not add up
   task body Producer is
      Next    : Time := Clock;
      Reading : Natural := 0;
   begin
      loop
         Readings.Put (Reading);
         Reading := (Reading + 2) mod 1000;
         Next := Next + Period;
         delay until Next;
      end loop;
   end Producer;

   task body Consumer is
      Mean : Integer;
   begin
      loop
         Readings.Take (Mean);
         GNAT.IO.Put_Line ("mean" & Mean'Image);
      end loop;
   end Consumer;
end Sampler;
