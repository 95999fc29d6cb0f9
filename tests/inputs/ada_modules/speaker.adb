--  SPDX-License-Identifier: GPL-2.0

with GNAT.IO; use GNAT.IO;

package body Speaker is
   use Interfaces.C.Strings;

   function Repeat (Word : String; Times : Integer) return String
     with Import, External_Name => "words_repeat";

   --  This code frees neither
   Farewell : constant String := Repeat ("bye", 2);
   Leak : constant access String := new String (1 .. 5000);

   function Load return Integer is
      Text : constant String :=
        Repeat ((if Word = Null_Ptr then "ho" else Value (Word)), Times);
   begin
      if not Quiet then
         Put_Line (Text);
         Put_Line (Standard_Error, "leaking" & Leak'Length'Image);
      end if;
      return Integer (Refusal);
   end Load;

   procedure Unload is
   begin
      if not Quiet then
         Put_Line (Farewell);
      end if;
   end Unload;
end Speaker;
