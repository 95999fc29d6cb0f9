--  SPDX-License-Identifier: GPL-2.0
--  A module with no C in it. Its main procedure runs when it is loaded.

with GNAT.IO;
with Settings;

procedure Hello is
   type Weather is (Sunny, Cloudy);
   type Money is delta 0.01 digits 12;

   function Get_Answer return String is ("Forty Two");
begin
   GNAT.IO.Put_Line (Get_Answer & Integer'Image (Settings.Number));
   GNAT.IO.Put_Line (Weather'Image (Weather'Value ("cloudy"))
                     & Money'Image (Money'(19.99) * Settings.Number));
end Hello;
