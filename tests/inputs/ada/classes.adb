--  SPDX-License-Identifier: GPL-2.0
--  Tagged types, and class-wide results and allocations

with Ada.Tags;
with Ada.Unchecked_Deallocation;
with GNAT.IO; use GNAT.IO;
with Shapes; use Shapes;

procedure Classes is
   type Shape_Access is access Shape'Class;
   procedure Free is
     new Ada.Unchecked_Deallocation (Shape'Class, Shape_Access);
begin
   for N in 2 .. 5 loop
      declare
         Item : constant Shape'Class := Make (N);
         Copy : Shape_Access := new Shape'Class'(Item);
      begin
         Put (Ada.Tags.Expanded_Name (Item'Tag) & Copy.Area'Image);
         if Item in Named'Class then
            Put (" " & Named'Class (Item).Name);
         end if;
         Put_Line (" " & Boolean'Image (Copy.all = Item));
         Free (Copy);
      end;
   end loop;
end Classes;
