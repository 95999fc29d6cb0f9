--  SPDX-License-Identifier: GPL-2.0
--  Wait queues, completions and sleeping.
--
--  A wait can end with an error. That is ETIMEDOUT after its timeout,
--  ERESTARTSYS for a signal, and ENODEV if the file that the caller came
--  through is removed. When the module stops, the wait ends as a task's does.
--
--  Wake_All, Complete and Reset work in any context but an NMI.

private with Linux.Glue;
private with Linux.Kernel;

package Linux.Waits with Preelaborate is

   Forever : constant Duration := Duration'Last;

   type Wait_Queue is limited private;

   --  Waits until Condition is true. It is tested at once, and again after
   --  each Wake_All.
   procedure Wait
     (Queue     : in out Wait_Queue;
      Condition : not null access function return Boolean;
      Error     : in out Errno;
      Timeout   : Duration := Forever);

   procedure Wake_All (Queue : in out Wait_Queue)
     with Import, External_Name => "krts_ada_wake_all";

   --  Each call of Complete lets one Wait return, whether that is waiting now
   --  or comes later
   type Completion is limited private;

   procedure Wait
     (Done    : in out Completion;
      Error   : in out Errno;
      Timeout : Duration := Forever);

   procedure Complete (Done : in out Completion);

   --  Forgets the calls of Complete that no Wait has used
   procedure Reset (Done : in out Completion);

   --  Sleeps for at least Span, unless an error ends the wait
   procedure Sleep (Span : Duration; Error : in out Errno);

private

   type Wait_Queue is limited record
      Room : Glue.Room (1 .. Kernel.Wait_Queue_Words);
   end record;

   type Completion is limited record
      Queue : Wait_Queue;
   end record;

end Linux.Waits;
