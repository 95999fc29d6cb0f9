--  SPDX-License-Identifier: GPL-2.0

with Basics;
with Cast;

procedure Ravenscar with Priority => Cast.Director, CPU => 1 is
begin
   Basics.Run;
end Ravenscar;
