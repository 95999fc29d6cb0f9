--  SPDX-License-Identifier: GPL-2.0
--  Comparisons of conditions, from which GCC 12 infers ranges that are wrong

with GNAT.IO;

procedure Booleans is
   pragma Warnings (Off, "*is not modified*");
   Zero : Integer := 0 with Volatile;
   Sum  : Integer := 0 with Volatile;

   --  For the value-range passes
   procedure Fold (X, Y : Integer; C : Boolean) with No_Inline;
   procedure Fold (X, Y : Integer; C : Boolean) is
   begin
      if (Y = 99) /= (X in 1024 .. 1033 and Y in 0 .. 9) then
         raise Program_Error;
      end if;
      Sum := Sum + Boolean'Pos (C = (X in -9 .. -1 and Y in 1 .. 3));
   end Fold;

   --  And these two for the jump threaders
   procedure Both (X, Y : Integer; C : Boolean) with No_Inline;
   procedure Both (X, Y : Integer; C : Boolean) is
   begin
      if C /= (Y < -1 and X = 0) then
         Sum := Sum + 1;
      else
         Sum := Sum + 2;
      end if;
      if X = 3 then
         Sum := Sum + 4;
      end if;
   end Both;

   procedure Either (X, Y : Integer; C : Boolean) with No_Inline;
   procedure Either (X, Y : Integer; C : Boolean) is
   begin
      if C = (X > 6 or Y = 5) then
         Sum := Sum + 1;
      else
         Sum := Sum + 2;
      end if;
      if X > -2 or else Y = 2 then
         Sum := Sum + 4;
      end if;
   end Either;

   procedure Try (P : access procedure (X, Y : Integer; C : Boolean)) is
   begin
      Sum := 0;
      for X in Zero - 4 .. 9 loop
         for Y in Zero - 4 .. 9 loop
            P (X, Y, (X + Y) mod 3 = 0);
         end loop;
      end loop;
      GNAT.IO.Put_Line (Sum'Image);
   end Try;
begin
   Try (Fold'Access);
   Try (Both'Access);
   Try (Either'Access);
end Booleans;
