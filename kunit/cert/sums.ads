--  SPDX-License-Identifier: GPL-2.0

package Sums is
   --  The sum of 1 .. Count, by halves, with a call of C after each
   function Sum (Count, Fails : Long_Integer) return Long_Integer
     with Export, Convention => C, External_Name => "ada_sum";
end Sums;
