--  SPDX-License-Identifier: GPL-2.0

with Linux.Waits;

package body Naps is
   procedure Take is
      Error : Linux.Errno := Linux.Success;
   begin
      while Goes_On loop
         Linux.Waits.Sleep (0.02, Error);
         pragma Assert (Error = Linux.Success);
         Count := Count + 1;
      end loop;
   end Take;
end Naps;
