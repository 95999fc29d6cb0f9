--  SPDX-License-Identifier: GPL-2.0

with Linux.Module;

package Module_Info is
   License : constant String := "GPL";
   pragma Linker_Section (License, Linux.Module.Info);
end Module_Info;
