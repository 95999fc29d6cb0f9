--  SPDX-License-Identifier: GPL-2.0
--  Prints the same in a guest, with the cert profile, as on the host

with Containers;
with Finalizing;
with Floats;
with Indirect;
with Lasting;
with Library;
with Raising;

procedure Programs is
begin
   Raising;
   Indirect;
   Finalizing;
   Containers;
   Library;
   Floats;
   Lasting.Keep (7);
end Programs;
