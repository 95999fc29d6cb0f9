--  SPDX-License-Identifier: GPL-2.0

with Linux.Module; use Linux.Module;

package Settings is
   License : constant String := "GPL" with Linker_Section => Info;
   Description : constant String := "krts sample: a module in Ada"
     with Linker_Section => Info;

   Number : Integer := 42 with Linker_Section => Integer_Parameter;
end Settings;
