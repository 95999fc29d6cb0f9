--  SPDX-License-Identifier: GPL-2.0
--  Objects that ask for more alignment than the stacks and the heap have

with GNAT.IO;
with System.Storage_Elements; use System.Storage_Elements;

procedure Aligning is
   pragma Warnings (Off, "*is not modified*");
   pragma Warnings (Off, "suspiciously large alignment*");

   Two  : Positive := 2 with Volatile;
   Seen : Natural := 0;

   type Line is record
      Value : Integer := 0;
   end record with Alignment => 128;
   type Lines is array (Positive range <>) of Line;
   type Root is tagged null record;
   type Wide is new Root with record
      Part : Line;
   end record;
   type Line_Access is access Line;
   type Lines_Access is access Lines;
   type Root_Access is access Root'Class;

   procedure Look (Name : String; Item : System.Address);
   pragma Machine_Attribute (Look, "noipa");
   procedure Look (Name : String; Item : System.Address) is
   begin
      Seen := Seen + 1;
      if Item mod Line'Alignment /= 0 then
         GNAT.IO.Put_Line (Name & " is misaligned");
      end if;
   end Look;

   function Text (Length : Natural) return String with No_Inline;
   function Text (Length : Natural) return String is (1 .. Length => 't');

   function Some_Lines return Lines with No_Inline;
   function Some_Lines return Lines is (1 .. Two => <>);

   function Any return Root'Class with No_Inline;
   function Any return Root'Class is (Wide'(others => <>));

   procedure Try (Before : String; Class : Root'Class) with No_Inline;
   procedure Try (Before : String; Class : Root'Class) is
      Local   : Line;
      Dynamic : Lines (1 .. Two + Before'Length / 100);
      Result  : constant Lines := Some_Lines;
      One     : constant Line_Access := new Line;
      Many    : constant Lines_Access := new Lines (1 .. Two);
      Copy    : constant Root_Access := new Root'Class'(Class);
   begin
      Look ("a local", Local'Address);
      Look ("a dynamic local", Dynamic'Address);
      Look ("a result", Result'Address);
      Look ("a class-wide result", Class'Address);
      Look ("an allocator", One.all'Address);
      Look ("an allocated array", Many.all'Address);
      Look ("a class-wide allocator", Copy.all'Address);
   end Try;
begin
   for Length in 0 .. 3 loop
      Try (Text (16 * Length), Any);
   end loop;
   GNAT.IO.Put_Line ("aligned" & Seen'Image & " objects");
end Aligning;
