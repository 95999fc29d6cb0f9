--  SPDX-License-Identifier: GPL-2.0

with Traced;

package body Lender is
   function Refuse (Number : Integer) return String is
      Item : Traced.Object;
   begin
      Item.Number := Number;
      return (if Number > 1 then raise Traced.Refusal with "lent" else "lent");
   end Refuse;

   procedure Visit (Action : not null access procedure) is
      Item : Traced.Object;
   begin
      Item.Number := 3;
      Action.all;
   end Visit;
end Lender;
