--  SPDX-License-Identifier: GPL-2.0

with Interfaces.C.Strings;
with Linux.Module; use Linux.Module;

package Speaker is
   License : constant String := "GPL" with Linker_Section => Info;
   Description : constant String := "Borrows" with Linker_Section => Info;

   Times : Integer := 2 with Linker_Section => Integer_Parameter;
   Refusal : Long_Integer := 0 with Linker_Section => Long_Parameter;
   Quiet : Boolean := False with Linker_Section => Boolean_Parameter;
   Word : Interfaces.C.Strings.chars_ptr
     with Linker_Section => String_Parameter;

   function Load return Integer
     with Export, Convention => C, External_Name => On_Load;
   procedure Unload with Export, Convention => C, External_Name => On_Unload;
end Speaker;
