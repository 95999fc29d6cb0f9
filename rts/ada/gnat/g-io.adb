--  SPDX-License-Identifier: GPL-2.0

package body GNAT.IO is

   Current : File_Type := False with Atomic;

   procedure Set_Output (File : File_Type) is
   begin
      Current := File;
   end Set_Output;

   procedure Put (File : File_Type; C : Character) is
   begin
      Put (File, String'(1 => C));
   end Put;

   procedure Put (File : File_Type; X : Integer) is
      Image : constant String := Integer'Image (X);
   begin
      Put (File, Image ((if X < 0 then 1 else 2) .. Image'Last));
   end Put;

   procedure Put_Line (File : File_Type; S : String) is
   begin
      Put (File, S);
      New_Line (File);
   end Put_Line;

   procedure New_Line (File : File_Type; Spacing : Positive := 1) is
   begin
      for Line in 1 .. Spacing loop
         Put (File, ASCII.LF);
      end loop;
   end New_Line;

   procedure Put (S : String) is
   begin
      Put (Current, S);
   end Put;

   procedure Put (C : Character) is
   begin
      Put (Current, C);
   end Put;

   procedure Put (X : Integer) is
   begin
      Put (Current, X);
   end Put;

   procedure Put_Line (S : String) is
   begin
      Put_Line (Current, S);
   end Put_Line;

   procedure New_Line (Spacing : Positive := 1) is
   begin
      New_Line (Current, Spacing);
   end New_Line;

end GNAT.IO;
