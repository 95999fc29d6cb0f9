--  SPDX-License-Identifier: GPL-2.0

with Ada.Containers.Indefinite_Ordered_Maps;
with Ada.Finalization;
with Ada.Strings.Fixed; use Ada.Strings.Fixed;
with Ada.Text_IO;       use Ada.Text_IO;

package body Ledger is
   package Maps is
     new Ada.Containers.Indefinite_Ordered_Maps (String, Natural);

   type Book is new Ada.Finalization.Limited_Controlled with record
      Stock : Maps.Map;
   end record;

   --  Runs when the module is unloaded
   overriding procedure Finalize (Item : in out Book);
   overriding procedure Finalize (Item : in out Book) is
      Count : constant Natural := Natural (Item.Stock.Length);
   begin
      Put_Line ("closed with" & Count'Image & " account"
                & (if Count = 1 then "" else "s"));
   end Finalize;

   Accounts : Book;

   procedure Change (Name : String; Amount : Integer) is
      Had : constant Natural :=
        (if Accounts.Stock.Contains (Name) then Accounts.Stock.Element (Name)
         else 0);
   begin
      if Had + Amount < 0 then
         raise Overdrawn with "only" & Had'Image & " " & Name & " left";
      end if;
      Accounts.Stock.Include (Name, Had + Amount);
      Put_Line (Name & ":" & Natural'Image (Had + Amount));
   end Change;

   function Post (Line : Interfaces.C.Strings.chars_ptr) return Integer is
      Text  : constant String := Interfaces.C.Strings.Value (Line);
      Space : constant Natural := Index (Text, " ");
   begin
      if Space <= Text'First then
         raise Constraint_Error with "an entry is a name and a number";
      end if;
      Change (Text (Text'First .. Space - 1),
              Integer'Value (Text (Space + 1 .. Text'Last)));
      return 0;
   end Post;
end Ledger;
