--  SPDX-License-Identifier: GPL-2.0
--  Drops the IPv4 packets for one TCP or UDP port. /sys/module/filter has the
--  port, which 0 turns off, and a count.

with Linux.Module; use Linux.Module;

package Filter is
   License : constant String := "GPL" with Linker_Section => Info;
   Description : constant String := "krts sample: a packet filter in Ada"
     with Linker_Section => Info;

   function Load return Linux.Errno
     with Export, Convention => C, External_Name => On_Load;
end Filter;
