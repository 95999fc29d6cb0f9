--  SPDX-License-Identifier: GPL-2.0

with System.Tasking;

package Ada.Task_Identification with Preelaborate is

   type Task_Id is private with Preelaborable_Initialization;
   Null_Task_Id : constant Task_Id;

   function Image (T : Task_Id) return String
     with Import, External_Name => "krts_ada_task_image";

   --  In an interrupt it is Null_Task_Id
   function Current_Task return Task_Id
     with Import, External_Name => "krts_ada_current_task";

   function Environment_Task return Task_Id
     with Import, External_Name => "krts_ada_environment_task";

   function Is_Terminated (T : Task_Id) return Boolean
     with Import, External_Name => "krts_ada_is_terminated";

   function Is_Callable (T : Task_Id) return Boolean
     with Import, External_Name => "krts_ada_is_callable";

   function Activation_Is_Complete (T : Task_Id) return Boolean
     with Import, External_Name => "krts_ada_is_activated";

   --  Only so that a call is refused as a violation of No_Abort_Statements
   procedure Abort_Task (T : Task_Id)
     with Import, External_Name => "__gnat_abort_task";

private

   type Task_Id is new System.Tasking.Task_Id;
   Null_Task_Id : constant Task_Id := null;

end Ada.Task_Identification;
