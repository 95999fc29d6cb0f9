--  SPDX-License-Identifier: GPL-2.0
--  Runs one row on libgnat. The first batch warms it up.

with Ada.Command_Line;
with Work;

procedure Host is
   Row : constant Integer := Integer'Value (Ada.Command_Line.Argument (1));

   procedure Counted with No_Inline;
   procedure Counted is
   begin
      Ada.Command_Line.Set_Exit_Status
        (Ada.Command_Line.Exit_Status (Work.Batch (Row)));
   end Counted;
begin
   if Work.Batch (Row) = 0 then
      Counted;
   end if;
end Host;
