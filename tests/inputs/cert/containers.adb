--  SPDX-License-Identifier: GPL-2.0
pragma Ada_2022;

with Ada.Exceptions;
with Ada.Strings.Unbounded; use Ada.Strings.Unbounded;
with Ada.Text_IO;           use Ada.Text_IO;
with Collections;           use Collections;

procedure Containers is
   type Point is record
      X, Y : Integer;
      Seen : Boolean;
   end record;
   type Points is array (1 .. 2) of Point;

   Both  : constant Points := [1 => (1, 2, True), 2 => (-3, 4, False)];
   Text  : Lines.Vector;
   Tally : Counts.Map;
   Set   : Words.Set;
   List  : Lists.List := [3, 1, 2];
   Small : Few.Vector (2);
   Tree  : Trees.Tree;
begin
   for N in 1 .. 3000 loop
      Text.Append (To_Unbounded_String (Integer'Image (N * N mod 7)));
      Set.Include (Text.Last_Element);
   end loop;
   Sorting.Sort (Text);
   for Line of Text loop
      if not Tally.Contains (To_String (Line)) then
         Tally.Insert (To_String (Line), 0);
      end if;
      Tally (To_String (Line)) := Tally (To_String (Line)) + 1;
   end loop;
   Put_Line (Tally'Image & Set.Length'Image);

   List.Reverse_Elements;
   Tree.Append_Child (Tree.Root, 'a', Count => 3);
   Put_Line (List'Image & Tree.Node_Count'Image);
   Put_Line (Points'Image (Both));
   begin
      Small.Append (1, Count => 3);
   exception
      when E : others => Put_Line (Ada.Exceptions.Exception_Name (E));
   end;
   begin
      for Item of List loop
         List.Append (Item);
      end loop;
   exception
      when Program_Error => Put_Line ("tampering");
   end;
end Containers;
