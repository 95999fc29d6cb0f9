--  SPDX-License-Identifier: GPL-2.0
--  Settings of a task that Ada's own packages do not have.

with Ada.Real_Time;

package Linux.Tasks is

   --  Sets the deadline of the calling task. If it runs for longer than this
   --  after a release, debugfs counts a deadline miss. Zero restores the
   --  default, which is the task's next release time.
   procedure Set_Deadline (After_Release : Ada.Real_Time.Time_Span)
     with Import, External_Name => "krts_ada_set_deadline";

end Linux.Tasks;
