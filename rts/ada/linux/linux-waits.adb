--  SPDX-License-Identifier: GPL-2.0

with Linux.Errors;

package body Linux.Waits is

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
      function Take return Boolean;
      function Take return Boolean is
         Count : Long_Integer;
      begin
         loop
            Count := Atomics.Value (Done.Count);
            if Count = 0 or else Atomics.Replace (Done.Count, Count, Count - 1)
            then
               return Count /= 0;
            end if;
         end loop;
      end Take;
   begin
      Wait (Done.Queue, Take'Access, Error, Timeout);
   end Wait;

   procedure Complete (Done : in out Completion) is
   begin
      Atomics.Add (Done.Count, 1);
      Wake_All (Done.Queue);
   end Complete;

   procedure Reset (Done : in out Completion) is
   begin
      Atomics.Set (Done.Count, 0);
   end Reset;

   procedure Sleep (Span : Duration; Error : in out Errno) is
      Never : Completion;
   begin
      if Error = Success then
         Wait (Never, Error, Span);
         Error := (if Error = Errors.ETIMEDOUT then Success else Error);
      end if;
   end Sleep;

end Linux.Waits;
