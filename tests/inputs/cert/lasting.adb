--  SPDX-License-Identifier: GPL-2.0

with Traced;

package body Lasting is
   type Pointer is access Traced.Object;

   Own  : Traced.Object;
   Heap : Pointer;

   procedure Keep (Number : Integer) is
   begin
      Own.Number := Number;
      Heap := new Traced.Object;
      Heap.Number := Number + 1;
   end Keep;
end Lasting;
