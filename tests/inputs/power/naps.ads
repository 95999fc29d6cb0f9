--  SPDX-License-Identifier: GPL-2.0

with Linux.Module; use Linux.Module;

package Naps is
   License : constant String := "GPL" with Linker_Section => Info;
   Description : constant String := "A main procedure that outlasts a suspend"
     with Linker_Section => Info;

   Goes_On : Boolean := False
     with Volatile, Linker_Section => Boolean_Parameter;
   Count : Integer := 0 with Volatile, Linker_Section => Integer_Parameter;

   --  Until Goes_On is cleared. It is a fault if a nap is cut short.
   procedure Take;
end Naps;
