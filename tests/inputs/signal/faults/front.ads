--  SPDX-License-Identifier: GPL-2.0
--  Steps Sums with what is written to two attributes

with Linux.Module; use Linux.Module;

package Front is
   License : constant String := "GPL" with Linker_Section => Info;

   function Load return Linux.Errno
     with Export, Convention => C, External_Name => On_Load;
end Front;
