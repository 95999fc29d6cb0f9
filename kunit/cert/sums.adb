--  SPDX-License-Identifier: GPL-2.0

package body Sums is
   procedure C_Step with Import, Convention => C;

   function Half (N : Long_Integer) return Long_Float with No_Inline;
   function Half (N : Long_Integer) return Long_Float is
     (Long_Float (N) / 2.0);

   function Sum (Count, Fails : Long_Integer) return Long_Integer is
      Total : Long_Float := 0.0;
   begin
      for N in 1 .. Count loop
         Total := Total + Half (N);
         C_Step;
      end loop;
      return Long_Integer (Total * 2.0 / Long_Float (1 - Fails));
   end Sum;
end Sums;
