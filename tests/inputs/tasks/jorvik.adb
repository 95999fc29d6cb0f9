--  SPDX-License-Identifier: GPL-2.0

with Basics;
with Cast;
with Errors;
with Floats;
with Queues;

procedure Jorvik with Priority => Cast.Director, CPU => 1 is
begin
   Basics.Run;
   Errors.Run (Has_Queues => True);
   Queues.Run;
   Floats.Run;
end Jorvik;
