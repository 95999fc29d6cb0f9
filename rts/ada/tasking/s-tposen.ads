--  SPDX-License-Identifier: GPL-2.0
--  The compiler's names for what can be done with one entry and one waiter

with System.Tasking.Protected_Objects.Entries;

package System.Tasking.Protected_Objects.Single_Entry with Preelaborate is

   type Protection_Entry is limited record
      Whole : Entries.Protection_Entries (1);
   end record;
   type Protection_Entry_Access is access all Protection_Entry
     with Storage_Size => 0;

   procedure Initialize_Protection_Entry
     (Object  : Protection_Entry_Access;
      Ceiling : Integer;
      Data    : Address;
      Only    : Entries.Body_Access);

   procedure Lock_Entry (Object : Protection_Entry_Access)
     with Import, External_Name => "krts_ada_protect";

   procedure Unlock_Entry (Object : Protection_Entry_Access)
     with Import, External_Name => "krts_ada_unprotect";

   procedure Protected_Single_Entry_Call
     (Object : Protection_Entry_Access; Parameters : Address);

   procedure Service_Entry (Object : Protection_Entry_Access)
     with Inline_Always;

   procedure Exceptional_Complete_Single_Entry_Body
     (Object : Protection_Entry_Access; Unused : Address)
     with Import, External_Name => "krts_ada_call_raised";

   function Protected_Count_Entry (Object : Protection_Entry) return Natural;

   function Protected_Single_Entry_Caller
     (Object : Protection_Entry) return Task_Id
     with Import, External_Name => "krts_ada_entry_caller";

end System.Tasking.Protected_Objects.Single_Entry;
