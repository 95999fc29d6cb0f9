--  SPDX-License-Identifier: GPL-2.0
--  Two tasks wake each other across the CPUs, and a timing event wakes a third

with Linux.Module; use Linux.Module;

package Race with Elaborate_Body is
   License : constant String := "GPL" with Linker_Section => Info;
   Description : constant String :=
     "Busy tasks, for faults and unloads to race with"
     with Linker_Section => Info;

   --  A check fails at this place, from 1 to 4, once it has been passed Fuse
   --  times
   Place : Integer := 0 with Linker_Section => Integer_Parameter;
   Fuse  : Integer := 0 with Linker_Section => Integer_Parameter;

   procedure Burn (Here : Positive);
end Race;
