--  SPDX-License-Identifier: GPL-2.0
--  A wait ends with ETIMEDOUT; with ERESTARTSYS for a signal; with ENODEV if
--  the caller's file is removed; or as a task's does when the module stops.
--  Waking and Reset work in any context but an NMI.

private with Linux.Glue;
private with Linux.Kernel;

package Linux.Waits with Preelaborate is

   Forever : constant Duration := Duration'Last;

   type Wait_Queue is limited private;

   --  Tries the condition now, and after each waking
   procedure Wait
     (Queue     : in out Wait_Queue;
      Condition : not null access function return Boolean;
      Error     : in out Errno;
      Timeout   : Duration := Forever);

   procedure Wake_All (Queue : in out Wait_Queue)
     with Import, External_Name => "krts_ada_wake_all";

   --  Each Complete lets one Wait through, sooner or later
   type Completion is limited private;

   procedure Wait
     (Done    : in out Completion;
      Error   : in out Errno;
      Timeout : Duration := Forever);

   procedure Complete (Done : in out Completion);

   --  Forgets those that nobody has waited for
   procedure Reset (Done : in out Completion);

   --  At least this long, unless the wait is ended
   procedure Sleep (Span : Duration; Error : in out Errno);

private

   type Wait_Queue is limited record
      Room : Glue.Room (1 .. Kernel.Wait_Queue_Words);
   end record;

   type Completion is limited record
      Queue : Wait_Queue;
   end record;

end Linux.Waits;
