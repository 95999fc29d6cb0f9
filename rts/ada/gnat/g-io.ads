--  SPDX-License-Identifier: GPL-2.0
--  Output to the kernel log. A module has no standard input.

package GNAT.IO with Preelaborate is

   type File_Type is limited private;

   function Standard_Output return File_Type with Inline;
   function Standard_Error return File_Type with Inline;

   procedure Set_Output (File : File_Type);

   procedure Put (File : File_Type; S : String)
     with Import, External_Name => "krts_ada_put";
   procedure Put (File : File_Type; C : Character);
   procedure Put (File : File_Type; X : Integer);
   procedure Put_Line (File : File_Type; S : String);
   procedure New_Line (File : File_Type; Spacing : Positive := 1);

   procedure Put (S : String);
   procedure Put (C : Character);
   procedure Put (X : Integer);
   procedure Put_Line (S : String);
   procedure New_Line (Spacing : Positive := 1);

private

   type File_Type is new Boolean;

   function Standard_Output return File_Type is (False);
   function Standard_Error return File_Type is (True);

end GNAT.IO;
