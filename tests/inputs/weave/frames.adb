--  SPDX-License-Identifier: GPL-2.0
--  Frames of each shape, for the check of the weaver's tables. It is never run.

procedure Frames (Count : Integer) is
   procedure Touch (Text : in out String) with Import;
   function Next (Number : Integer) return Integer with Import;

   procedure Large with No_Inline;
   procedure Dynamic with No_Inline;
   procedure Realigned (Length : Integer) with No_Inline;
   pragma Machine_Attribute (Realigned, "force_align_arg_pointer");
   function Early (Number : Integer) return Integer with No_Inline;

   procedure Large is
      Text : String (1 .. 70_000);
   begin
      Touch (Text);
   end Large;

   procedure Dynamic is
   begin
      for Length in 1 .. Count loop
         declare
            Text : String (1 .. Length);
         begin
            Touch (Text);
         exception
            when Constraint_Error =>
               Large;
         end;
      end loop;
   end Dynamic;

   --  On x86-64 it keeps its caller's stack pointer in the frame
   procedure Realigned (Length : Integer) is
      Text : String (1 .. Length);
   begin
      Touch (Text);
   end Realigned;

   --  It has an epilogue before its end, and uses every register that calls keep
   function Early (Number : Integer) return Integer is
      A : constant Integer := Next (Number);
   begin
      if A = 0 then
         return 0;
      end if;
      declare
         B : constant Integer := Next (A);
         C : constant Integer := Next (B);
         D : constant Integer := Next (C);
         E : constant Integer := Next (D);
         F : constant Integer := Next (E);
      begin
         return Next (F) + A + B + C + D + E + F;
      end;
   end Early;
begin
   if Early (Count) > 0 then
      Dynamic;
      Realigned (Next (Count));
   end if;
end Frames;
