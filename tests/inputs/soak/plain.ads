--  SPDX-License-Identifier: GPL-2.0

with Linux.Module; use Linux.Module;

package Plain is
   License : constant String := "GPL" with Linker_Section => Info;
   Description : constant String := "The soak's client in zfp"
     with Linker_Section => Info;

   function Load return Integer
     with Export, Convention => C, External_Name => On_Load;
   procedure Unload with Export, Convention => C, External_Name => On_Unload;
end Plain;
