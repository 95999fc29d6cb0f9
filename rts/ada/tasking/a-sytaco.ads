--  SPDX-License-Identifier: GPL-2.0

package Ada.Synchronous_Task_Control with Preelaborate is

   type Suspension_Object is limited private;

   procedure Set_True (S : in out Suspension_Object)
     with Import, External_Name => "krts_ada_set_true";

   procedure Set_False (S : in out Suspension_Object)
     with Import, External_Name => "krts_ada_set_false";

   function Current_State (S : Suspension_Object) return Boolean
     with Import, External_Name => "krts_ada_is_true";

   procedure Suspend_Until_True (S : in out Suspension_Object)
     with Import, External_Name => "krts_ada_suspend_until_true";

private

   --  A struct krts_suspension
   type Suspension_Object is limited record
      State : Long_Integer := 0;
   end record;

end Ada.Synchronous_Task_Control;
