--  SPDX-License-Identifier: GPL-2.0

with Naps;

procedure Plain_Nap is
begin
   Naps.Take;
end Plain_Nap;
