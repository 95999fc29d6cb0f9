--  SPDX-License-Identifier: GPL-2.0

with System.Standard_Library;

package Ada.Exceptions with Preelaborate is

   type Exception_Id is private with Preelaborable_Initialization;
   Null_Id : constant Exception_Id;

   type Exception_Occurrence is limited private
     with Preelaborable_Initialization;
   type Exception_Occurrence_Access is access all Exception_Occurrence;
   Null_Occurrence : constant Exception_Occurrence;

   procedure Raise_Exception (E : Exception_Id; Message : String := "")
     with No_Return, Import, External_Name => "krts_ada_throw";

   procedure Reraise_Occurrence (X : Exception_Occurrence)
     with Import, External_Name => "krts_ada_reraise_occurrence";

   function Exception_Identity (X : Exception_Occurrence) return Exception_Id
     with Inline_Always;

   function Exception_Name (Id : Exception_Id) return String
     with Import, External_Name => "krts_ada_exception_name";
   function Exception_Name (X : Exception_Occurrence) return String;

   function Wide_Exception_Name (Id : Exception_Id) return Wide_String;
   function Wide_Exception_Name (X : Exception_Occurrence) return Wide_String;

   function Wide_Wide_Exception_Name
     (Id : Exception_Id) return Wide_Wide_String;
   function Wide_Wide_Exception_Name
     (X : Exception_Occurrence) return Wide_Wide_String;

   function Exception_Message (X : Exception_Occurrence) return String
     with Import, External_Name => "krts_ada_exception_message";

   function Exception_Information (X : Exception_Occurrence) return String;

   procedure Save_Occurrence
     (Target : out Exception_Occurrence; Source : Exception_Occurrence)
     with Import, External_Name => "krts_ada_save_occurrence";

   function Save_Occurrence
     (Source : Exception_Occurrence) return Exception_Occurrence_Access;

private

   type Exception_Id is new System.Standard_Library.Exception_Data_Ptr;

   function To_Text (Id : Exception_Id) return String;
   function To_Id (Text : String) return Exception_Id
     with Import, External_Name => "krts_ada_exception_named";
   pragma Stream_Convert (Exception_Id, To_Id, To_Text);

   Null_Id : constant Exception_Id := null;

   type Words is array (1 .. 36) of Long_Long_Integer;

   --  A struct krts_occurrence. Only C reads the rest.
   type Exception_Occurrence is record
      Id   : Exception_Id;
      Rest : Words;
   end record;

   function "=" (Left, Right : Exception_Occurrence) return Boolean
     is abstract;

   function To_Lines (X : Exception_Occurrence) return String;
   function To_Occurrence (Text : String) return Exception_Occurrence;
   pragma Stream_Convert (Exception_Occurrence, To_Occurrence, To_Lines);

   Null_Occurrence : constant Exception_Occurrence :=
     (null, (others => 0));

   function Exception_Identity (X : Exception_Occurrence) return Exception_Id
     is (X.Id);

   --  The compiler calls the rest

   subtype Code_Loc is System.Address;

   function Exception_Name_Simple (X : Exception_Occurrence) return String;

   procedure Raise_Exception_Always (E : Exception_Id; Message : String := "")
     with No_Return, Import, External_Name => "krts_ada_throw";

   procedure Raise_From_Controlled_Operation (X : Exception_Occurrence)
     with No_Return, Import, External_Name => "krts_ada_raise_from_controlled";

   procedure Reraise_Occurrence_Always (X : Exception_Occurrence)
     with No_Return, Import, External_Name => "krts_ada_reraise_occurrence";

   procedure Reraise_Occurrence_No_Defer (X : Exception_Occurrence)
     with No_Return, Import, External_Name => "krts_ada_reraise_occurrence";

   function Triggered_By_Abort return Boolean is (False) with Inline_Always;

end Ada.Exceptions;
