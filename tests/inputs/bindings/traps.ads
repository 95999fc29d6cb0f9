--  SPDX-License-Identifier: GPL-2.0
--  Uses every binding. /sys/module/bindings/trap names the callback that is to
--  fault, with a lock held, and "do" takes orders.

with Linux.Module; use Linux.Module;

package Traps is
   License : constant String := "GPL" with Linker_Section => Info;
   Description : constant String := "Every binding, and a fault in each"
     with Linker_Section => Info;

   function Load return Linux.Errno
     with Export, Convention => C, External_Name => On_Load;

   procedure Unload with Export, Convention => C, External_Name => On_Unload;
end Traps;
