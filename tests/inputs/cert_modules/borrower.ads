--  SPDX-License-Identifier: GPL-2.0

with Linux.Module;

package Borrower with Elaborate_Body is
   License : constant String := "GPL" with Linker_Section => Linux.Module.Info;

   --  1 fails the elaboration, and 2 a finalizer
   Trouble : Integer := 0
     with Linker_Section => Linux.Module.Integer_Parameter;
end Borrower;
