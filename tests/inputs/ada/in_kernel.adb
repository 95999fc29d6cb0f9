--  SPDX-License-Identifier: GPL-2.0
--  What does not hold on the host, and then the programs

with Aligning;
with Programs;
with Unset;

procedure In_Kernel is
begin
   Unset;
   Aligning;
   Programs;
end In_Kernel;
