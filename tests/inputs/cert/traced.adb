--  SPDX-License-Identifier: GPL-2.0

with Ada.Text_IO;

package body Traced is
   overriding procedure Finalize (Item : in out Object) is
   begin
      Count := Count + 1;
      if not Quiet then
         Ada.Text_IO.Put_Line ("finalize" & Item.Number'Image);
      end if;
      if Item.Number < 0 then
         raise Refusal with "not now";
      end if;
   end Finalize;
end Traced;
