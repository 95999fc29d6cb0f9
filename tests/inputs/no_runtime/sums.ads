--  SPDX-License-Identifier: GPL-2.0
--  Its overflow check needs the run-time system, unless it is suppressed

package Sums is
   function Add (A, B : Integer) return Integer is (A + B)
     with Export, Convention => C, External_Name => "sums_add";
end Sums;
