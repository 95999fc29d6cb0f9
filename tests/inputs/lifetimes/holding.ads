--  SPDX-License-Identifier: GPL-2.0
--  Keeps locks and resources in objects that go. /sys/module/holder/do takes
--  orders, and each open file of /dev/holder has 60 KB and a timer.

with Linux.Module; use Linux.Module;

package Holding is
   License : constant String := "GPL" with Linker_Section => Info;
   Description : constant String := "Objects that go while krts uses them"
     with Linker_Section => Info;

   function Load return Linux.Errno
     with Export, Convention => C, External_Name => On_Load;

   procedure Unload with Export, Convention => C, External_Name => On_Unload;
end Holding;
