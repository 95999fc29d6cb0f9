--  SPDX-License-Identifier: GPL-2.0

with System.Parameters;
with System.Secondary_Stack;
with System.Task_Info;

package System.Tasking.Restricted.Stages is

   type Stack_Access is access all Secondary_Stack.SS_Stack
     with Storage_Size => 0;
   type Boolean_Access is access all Boolean with Storage_Size => 0;

   procedure Create_Restricted_Task
     (Priority             : Integer;
      Stack                : Address;
      Storage_Size         : Parameters.Size_Type;
      Second_Stack         : Stack_Access;
      Secondary_Stack_Size : Parameters.Size_Type;
      Info                 : Task_Info.Task_Info_Type;
      CPU                  : Integer;
      Task_Body            : Task_Procedure_Access;
      Discriminants        : Address;
      Is_Elaborated        : Boolean_Access;
      Chain                : in out Activation_Chain;
      Name                 : String;
      Id                   : out Task_Id)
     with Import, External_Name => "krts_ada_create_task";

   procedure Create_Restricted_Task_Sequential
     (Priority             : Integer;
      Stack                : Address;
      Storage_Size         : Parameters.Size_Type;
      Second_Stack         : Stack_Access;
      Secondary_Stack_Size : Parameters.Size_Type;
      Info                 : Task_Info.Task_Info_Type;
      CPU                  : Integer;
      Task_Body            : Task_Procedure_Access;
      Discriminants        : Address;
      Is_Elaborated        : Boolean_Access;
      Name                 : String;
      Id                   : out Task_Id)
     with Import, External_Name => "krts_ada_create_task_for_later";

   procedure Activate_Restricted_Tasks (Chain : Activation_Chain_Access)
     with Import, External_Name => "krts_ada_activate_tasks";

   procedure Complete_Restricted_Activation
     with Import, External_Name => "krts_ada_complete_activation";

   procedure Complete_Restricted_Task is null;

   function Restricted_Terminated (T : Task_Id) return Boolean
     with Import, External_Name => "krts_ada_is_terminated";

end System.Tasking.Restricted.Stages;
