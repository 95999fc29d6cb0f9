--  SPDX-License-Identifier: GPL-2.0

with Interfaces.C.Strings;

package Ledger is
   Overdrawn : exception;

   --  Takes a name and a change, such as "tea -2". It raises if it refuses.
   function Post (Line : Interfaces.C.Strings.chars_ptr) return Integer
     with Export, Convention => C, External_Name => "ledger_post";
end Ledger;
