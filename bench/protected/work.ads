--  SPDX-License-Identifier: GPL-2.0
--  The same source runs on krts in a guest, and on libgnat under callgrind

package Work is
   Inputs : constant := 256;

   --  Applies one operation to every input. Row 0 does nothing, and the rest
   --  are in the order of work.h.
   function Batch (Row : Integer) return Integer
     with Export, Convention => C, External_Name => "work_batch";
end Work;
