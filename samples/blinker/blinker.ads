--  SPDX-License-Identifier: GPL-2.0
--  Blinks an LED on a GPIO line. In /sys/module/blinker, write the label of
--  the line's chip to "chip", and seconds to "period".

with Linux.Module; use Linux.Module;

package Blinker is
   License : constant String := "GPL" with Linker_Section => Info;
   Description : constant String := "krts sample: an LED blinker in Ada"
     with Linker_Section => Info;

   --  Of the line, in its chip
   Offset : Integer := 0 with Linker_Section => Integer_Parameter;

   function Load return Linux.Errno
     with Export, Convention => C, External_Name => On_Load;

   procedure Unload with Export, Convention => C, External_Name => On_Unload;
end Blinker;
