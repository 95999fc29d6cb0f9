--  SPDX-License-Identifier: GPL-2.0
--  What the compiler and the library call through pointers

with Ada.Exceptions;

package System.Soft_Links with Preelaborate is

   subtype EOA is Ada.Exceptions.Exception_Occurrence_Access;

   type No_Param_Proc is access procedure with Favor_Top_Level;
   type Get_EOA_Call is access function return EOA with Favor_Top_Level;

   procedure Lock with Import, External_Name => "krts_ada_lock";
   procedure Unlock with Import, External_Name => "krts_ada_unlock";
   procedure Nothing is null;

   function Current_Occurrence return EOA
     with Import, External_Name => "krts_ada_current_occurrence";

   Lock_Task         : constant No_Param_Proc := Lock'Access;
   Unlock_Task       : constant No_Param_Proc := Unlock'Access;
   Abort_Defer       : constant No_Param_Proc := Nothing'Access;
   Abort_Undefer     : constant No_Param_Proc := Nothing'Access;
   Get_Current_Excep : constant Get_EOA_Call := Current_Occurrence'Access;

   --  The compiler passes this on, but krts takes the whole occurrence instead
   function Get_GNAT_Exception return Address is (Null_Address)
     with Inline_Always;

   procedure Save_Library_Occurrence (E : EOA)
     with Import, External_Name => "krts_ada_save_library_failure";

end System.Soft_Links;
