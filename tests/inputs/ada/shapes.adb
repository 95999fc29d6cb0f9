--  SPDX-License-Identifier: GPL-2.0

package body Shapes is
   function Stars (N : Natural) return String is
     (if N = 0 then "" else Stars (N - 1) & '*');

   function Make (N : Natural) return Shape'Class is
   begin
      if N mod 2 = 0 then
         return Square'(Side => N);
      end if;
      return Strip'(Count => N, Marks => Stars (N));
   end Make;
end Shapes;
