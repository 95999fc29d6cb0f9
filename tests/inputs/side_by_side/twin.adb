--  SPDX-License-Identifier: GPL-2.0

with GNAT.IO;

procedure Twin is
begin
   GNAT.IO.Put_Line ("Ada:" & Integer'Image (Integer'Value ("16#2A#")));
end Twin;
