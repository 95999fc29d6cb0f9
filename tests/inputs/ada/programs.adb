--  SPDX-License-Identifier: GPL-2.0
--  All the programs, so that one boot compares them with the host's

with Booleans;
with Classes;
with Layouts;
with Objects;
with Scalars;
with Texts;

procedure Programs is
begin
   Scalars;
   Booleans;
   Layouts;
   Texts;
   Classes;
   Objects;
end Programs;
