--  SPDX-License-Identifier: GPL-2.0
--  A periodic task takes readings, and a sporadic one logs the mean of every
--  ten

with Linux.Module; use Linux.Module;

package Sampler is
   License : constant String := "GPL" with Linker_Section => Info;
   Description : constant String :=
     "krts sample: a periodic producer and a sporadic consumer, in Ada"
     with Linker_Section => Info;

   task Producer with Priority => 20;
   task Consumer with Priority => 10;
end Sampler;
