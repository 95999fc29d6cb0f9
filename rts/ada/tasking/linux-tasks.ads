--  SPDX-License-Identifier: GPL-2.0

with Ada.Real_Time;

package Linux.Tasks is

   --  From now on, a run of this task that ends later than this after its
   --  release counts as a deadline miss in debugfs. Zero restores the default.
   procedure Set_Deadline (After_Release : Ada.Real_Time.Time_Span)
     with Import, External_Name => "krts_ada_set_deadline";

end Linux.Tasks;
