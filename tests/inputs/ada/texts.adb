--  SPDX-License-Identifier: GPL-2.0
--  Ada's string library

with Ada.Characters.Handling; use Ada.Characters.Handling;
with Ada.Strings.Bounded;
with Ada.Strings.Fixed; use Ada.Strings.Fixed;
with Ada.Strings.Maps.Constants; use Ada.Strings.Maps;
with GNAT.IO; use GNAT.IO;

procedure Texts is
   use Ada.Strings;
   package Names is new Bounded.Generic_Bounded_Length (16);

   Line  : constant String := "  the quick, brown fox  ";
   Name  : Names.Bounded_String := Names.To_Bounded_String ("eth");
   Field : String (1 .. 12);
   First : Positive;
   Last  : Natural := 0;
begin
   Put_Line (Trim (Line, Both) & Index (Line, "own")'Image & (3 * "ab"));
   Put_Line (Translate (Line, Constants.Upper_Case_Map) & To_Upper ("ab"));
   Put_Line (Translate (Head (Line, 9), To_Mapping ("tq", "TQ")) & "|");
   Put_Line (Replace_Slice (Line, 3, 5, "a") & Count (Line, "o")'Image);
   Move ("mid", Field, Justify => Center, Pad => '.');
   Put_Line (Field);
   loop
      Find_Token (Line (Last + 1 .. Line'Last), To_Set (" ,"), Outside,
                  First, Last);
      exit when Last = 0;
      Names.Append (Name, Line (First .. Last), Drop => Left);
      Put_Line (Names.To_String (Name) & Names.Length (Name)'Image);
   end loop;
   Put_Line ((1 .. 700 => 'x') & "%s%n");
end Texts;
