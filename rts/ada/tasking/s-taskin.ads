--  SPDX-License-Identifier: GPL-2.0
--  The types that the compiler's code for tasks names. The tasks are krts's.

with System.Parameters;

package System.Tasking with Preelaborate is

   Unspecified_Priority : constant Integer := -1;
   Unspecified_CPU      : constant := -1;

   type Entry_Index is range 0 .. Integer'Last;
   subtype Task_Entry_Index is Entry_Index;
   type Call_Modes is (Simple_Call);
   type Task_Procedure_Access is access procedure (Discriminants : Address);

   --  Each task object has one, but its identity leads to krts's heap instead
   type Ada_Task_Control_Block (Entry_Num : Entry_Index) is
     limited null record;

   type Task_Id is access all Ada_Task_Control_Block with Storage_Size => 0;
   Null_Task : constant Task_Id := null;

   type Activation_Chain is limited record
      Newest : Task_Id;
   end record;
   type Activation_Chain_Access is access all Activation_Chain;

   function Storage_Size (T : Task_Id) return Parameters.Size_Type
     with Import, External_Name => "krts_ada_storage_size";

   --  Ada.Real_Time calls this
   procedure Initialize is null;

end System.Tasking;
