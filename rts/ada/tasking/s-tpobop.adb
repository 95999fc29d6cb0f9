--  SPDX-License-Identifier: GPL-2.0

pragma Suppress (All_Checks);

package body System.Tasking.Protected_Objects.Operations is

   function Protected_Count
     (Object : Entries.Protection_Entries; E : Protected_Entry_Index)
      return Natural is (Entries.Count (Object, E));

   procedure Protected_Entry_Call
     (Object     : Entries.Protection_Entries_Access;
      E          : Protected_Entry_Index;
      Parameters : Address;
      Mode       : Call_Modes;
      Block      : out Communication_Block)
   is
      pragma Unreferenced (Mode, Block);
   begin
      Entries.Call (Object.all, E, Parameters);
   end Protected_Entry_Call;

   procedure Service_Entries (Object : Entries.Protection_Entries_Access) is
   begin
      Entries.Service (Object.all);
   end Service_Entries;

end System.Tasking.Protected_Objects.Operations;
