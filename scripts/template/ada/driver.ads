--  SPDX-License-Identifier: GPL-2.0

with Linux.Module; use Linux.Module;

package Driver is
   License : constant String := "GPL" with Linker_Section => Info;
   Description : constant String := "A client of krts"
     with Linker_Section => Info;

   Number : Integer := 42 with Linker_Section => Integer_Parameter;

   --  Returns 0, or a negative errno that fails the load
   function Load return Integer
     with Export, Convention => C, External_Name => On_Load;

   procedure Unload with Export, Convention => C, External_Name => On_Unload;

   --  For the KUnit suite
   function Square (N : Integer) return Integer is (N**2)
     with Export, Convention => C, External_Name => "driver_square";
end Driver;
