--  SPDX-License-Identifier: GPL-2.0
--  Results of unknown size, the heap, handlers and contracts

with Ada.Assertions;
with Ada.Unchecked_Deallocation;
with GNAT.IO; use GNAT.IO;
with Shapes; use Shapes;

procedure Objects is
   type Numbers is array (Integer range <>) of Integer;
   type Page is record
      Bytes : String (1 .. 100);
   end record with Alignment => 256;
   type Page_Access is access Page;
   procedure Free is new Ada.Unchecked_Deallocation (Page, Page_Access);

   subtype Even is Integer with Dynamic_Predicate => Even mod 2 = 0;

   function Double (N : Integer) return Even is (2 * N)
     with Pre => N < 1000, Post => Double'Result / 2 = N;

   function Squares (First, Last : Integer) return Numbers is
   begin
      return Result : Numbers (First .. Last) do
         for I in Result'Range loop
            Result (I) := I * I;
         end loop;
      end return;
   end Squares;

   function Quotient (A, B : Integer) return String with No_Inline;
   function Quotient (A, B : Integer) return String is
      Too_Big : exception;
      Result  : Integer;
   begin
      Result := A / B;
      if Result > 99 then
         raise Too_Big;
      end if;
      return Result'Image;
   exception
      when Constraint_Error =>
         return " undefined";
      when Too_Big =>
         return " too big";
   end Quotient;

   Total : Integer := 0;

   procedure Add (N : Integer) is
   begin
      Total := Total + N;
   end Add;

   procedure Each (Items : Numbers; Visit : access procedure (N : Integer))
     with No_Inline;
   procedure Each (Items : Numbers; Visit : access procedure (N : Integer)) is
   begin
      for Item of Items loop
         Visit (Item);
      end loop;
   end Each;

   Sheet : Page_Access := new Page'(Bytes => (others => 'p'));
begin
   --  Far more than the secondary stack holds, unless each is released
   for Round in 1 .. 1000 loop
      Each (Squares (-50, 50), Add'Access);
   end loop;
   for Round in 1 .. 100_000 loop
      begin
         declare
            Row : Numbers renames Squares (1, Round mod 9);
         begin
            Total := Total + Row (5);
         end;
      exception
         when Constraint_Error =>
            Total := Total - 1;
      end;
   end loop;
   Put (Total);
   Put (' ');
   Put_Line (Stars (3) & Rule & Long_Bar & Sheet.Bytes (100));
   Put_Line (Seal.Text & Issue ("other").Text & Trailer);
   Free (Sheet);

   Put_Line (Quotient (7, 2) & Quotient (7, 0) & Quotient (700, 2));
   Ada.Assertions.Assert (Double (21) = 42, "arithmetic");
   New_Line (2);
   Put ("no line end");
end Objects;
