--  SPDX-License-Identifier: GPL-2.0

with System.WCh_Con;
with System.WCh_StW;

package body Ada.Exceptions is

   function Traceback (X : Exception_Occurrence) return String
     with Import, External_Name => "krts_ada_exception_traceback";

   procedure Make
     (X : out Exception_Occurrence; Id : Exception_Id; Message : String)
     with Import, External_Name => "krts_ada_make_occurrence";

   function Exception_Name (X : Exception_Occurrence) return String is
     (Exception_Name (X.Id));

   function Exception_Name_Simple (X : Exception_Occurrence) return String is
      Name : constant String := Exception_Name (X);
   begin
      for Dot in reverse Name'Range loop
         if Name (Dot) = '.' then
            return Simple : constant String (1 .. Name'Last - Dot) :=
              Name (Dot + 1 .. Name'Last);
         end if;
      end loop;
      return Name;
   end Exception_Name_Simple;

   function Wide_Exception_Name (Id : Exception_Id) return Wide_String is
      Name : constant String := Exception_Name (Id);
      Wide : Wide_String (Name'Range);
      Last : Natural;
   begin
      System.WCh_StW.String_To_Wide_String
        (Name, Wide, Last, System.WCh_Con.WCEM_Brackets);
      return Wide (1 .. Last);
   end Wide_Exception_Name;

   function Wide_Exception_Name (X : Exception_Occurrence) return Wide_String
   is (Wide_Exception_Name (X.Id));

   function Wide_Wide_Exception_Name
     (Id : Exception_Id) return Wide_Wide_String
   is
      Name : constant String := Exception_Name (Id);
      Wide : Wide_Wide_String (Name'Range);
      Last : Natural;
   begin
      System.WCh_StW.String_To_Wide_Wide_String
        (Name, Wide, Last, System.WCh_Con.WCEM_Brackets);
      return Wide (1 .. Last);
   end Wide_Wide_Exception_Name;

   function Wide_Wide_Exception_Name
     (X : Exception_Occurrence) return Wide_Wide_String
   is (Wide_Wide_Exception_Name (X.Id));

   function Exception_Information (X : Exception_Occurrence) return String is
      Message : constant String := Exception_Message (X);
   begin
      return "raised " & Exception_Name (X)
        & (if Message = "" then "" else " : " & Message)
        & ASCII.LF & Traceback (X);
   end Exception_Information;

   function Save_Occurrence
     (Source : Exception_Occurrence) return Exception_Occurrence_Access is
   begin
      return Copy : constant Exception_Occurrence_Access :=
        new Exception_Occurrence
      do
         Save_Occurrence (Copy.all, Source);
      end return;
   end Save_Occurrence;

   function To_Text (Id : Exception_Id) return String is
     (if Id = Null_Id then "" else Exception_Name (Id));

   --  The name on one line, and then the message
   function To_Lines (X : Exception_Occurrence) return String is
     (if X.Id = Null_Id then ""
      else Exception_Name (X) & ASCII.LF & Exception_Message (X));

   function To_Occurrence (Text : String) return Exception_Occurrence is
      X : Exception_Occurrence;
   begin
      for Break in Text'Range loop
         if Text (Break) = ASCII.LF then
            Make (X, To_Id (Text (Text'First .. Break - 1)),
                  Text (Break + 1 .. Text'Last));
            return X;
         end if;
      end loop;
      return (if Text = "" then Null_Occurrence
              else raise Program_Error with "not an exception occurrence");
   end To_Occurrence;

end Ada.Exceptions;
