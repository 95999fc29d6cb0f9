--  SPDX-License-Identifier: GPL-2.0
--  The compiler's names for what can be done with several entries

with System.Tasking.Protected_Objects.Entries;

package System.Tasking.Protected_Objects.Operations with Preelaborate is

   type Communication_Block is null record;

   procedure Protected_Entry_Call
     (Object     : Entries.Protection_Entries_Access;
      E          : Protected_Entry_Index;
      Parameters : Address;
      Mode       : Call_Modes;
      Block      : out Communication_Block);

   procedure Service_Entries (Object : Entries.Protection_Entries_Access)
     with Inline_Always;

   procedure Complete_Entry_Body (Object : Entries.Protection_Entries_Access)
   is null with Inline_Always;

   procedure Exceptional_Complete_Entry_Body
     (Object : Entries.Protection_Entries_Access; Unused : Address)
     with Import, External_Name => "krts_ada_call_raised";

   --  Inlined, a barrier that uses it would not be taken for pure
   function Protected_Count
     (Object : Entries.Protection_Entries; E : Protected_Entry_Index)
      return Natural;

   function Protected_Entry_Caller
     (Object : Entries.Protection_Entries) return Task_Id
     with Import, External_Name => "krts_ada_entry_caller";

end System.Tasking.Protected_Objects.Operations;
