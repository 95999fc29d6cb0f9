--  SPDX-License-Identifier: GPL-2.0
--  For each test, this is replaced by a call of the test's main procedure

with Module_Info;

procedure Main is
begin
   null;
end Main;
