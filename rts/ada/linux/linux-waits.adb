--  SPDX-License-Identifier: GPL-2.0

package body Linux.Waits is

   function Take (Queue : in out Wait_Queue; Most : Long_Integer)
     return Boolean
     with Import, External_Name => "krts_ada_take_completions";

   procedure Wait
     (Queue     : in out Wait_Queue;
      Condition : not null access function return Boolean;
      Error     : in out Errno;
      Timeout   : Duration := Forever)
   is
      function Wakings (Queue : Wait_Queue) return Long_Integer
        with Import, External_Name => "krts_ada_wakings";
      function After (Span : Duration) return Duration
        with Import, External_Name => "krts_ada_time_after";
      function Await
        (Queue : in out Wait_Queue; Seen : Long_Integer; Deadline : Duration)
         return Errno
        with Import, External_Name => "krts_ada_await_waking";

      Deadline : constant Duration :=
        (if Timeout = Forever then Forever else After (Timeout));
      Seen     : Long_Integer;
   begin
      while Error = Success loop
         Seen := Wakings (Queue);
         exit when Condition.all;
         Error := Await (Queue, Seen, Deadline);
      end loop;
   end Wait;

   procedure Wait
     (Done    : in out Completion;
      Error   : in out Errno;
      Timeout : Duration := Forever)
   is
      function Take_One return Boolean is (Take (Done.Queue, 1));
   begin
      Wait (Done.Queue, Take_One'Access, Error, Timeout);
   end Wait;

   procedure Complete (Done : in out Completion) is
      procedure Add (Queue : in out Wait_Queue)
        with Import, External_Name => "krts_ada_complete";
   begin
      Add (Done.Queue);
   end Complete;

   procedure Reset (Done : in out Completion) is
      Unused : constant Boolean := Take (Done.Queue, Long_Integer'Last);
   begin
      null;
   end Reset;

   procedure Sleep (Span : Duration; Error : in out Errno) is
      function Pass (Span : Duration) return Errno
        with Import, External_Name => "krts_ada_sleep";
   begin
      if Error = Success then
         Error := Pass (Span);
      end if;
   end Sleep;

end Linux.Waits;
