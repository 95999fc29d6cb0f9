--  SPDX-License-Identifier: GPL-2.0

with Basics;
with Cast;
with Errors;

procedure Ravenscar_Cert with Priority => Cast.Director, CPU => 1 is
begin
   Basics.Run;
   Errors.Run (Has_Queues => False);
end Ravenscar_Cert;
