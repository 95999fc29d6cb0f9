--  SPDX-License-Identifier: GPL-2.0

with Naps;

procedure Task_Nap is
begin
   Naps.Take;
end Task_Nap;
