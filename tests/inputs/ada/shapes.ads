--  SPDX-License-Identifier: GPL-2.0

package Shapes is
   type Named is interface;
   function Name (Item : Named) return String is abstract;

   type Shape is abstract tagged null record;
   function Area (Item : Shape) return Natural is abstract;

   type Square is new Shape and Named with record
      Side : Natural;
   end record;
   overriding function Area (Item : Square) return Natural is (Item.Side**2);
   overriding function Name (Item : Square) return String is ("square");

   type Strip (Count : Natural) is new Shape with record
      Marks : String (1 .. Count);
   end record;
   overriding function Area (Item : Strip) return Natural is (Item.Count);

   function Make (N : Natural) return Shape'Class;
   function Stars (N : Natural) return String;

   --  Results at library level must outlast the elaboration that made them
   function Dashes (N : Natural) return String is (1 .. N => '-')
     with No_Inline;
   Rule     : constant String := Dashes (20);
   Long_Bar : constant String := Dashes (30) & Dashes (3);

   type Stamp is tagged limited record
      Text : String (1 .. 5);
   end record;
   function Issue (Text : String) return Stamp'Class is (Stamp'(Text => Text))
     with No_Inline;
   Seal    : constant Stamp'Class := Issue ("first");
   Trailer : constant String := Dashes (4);
end Shapes;
