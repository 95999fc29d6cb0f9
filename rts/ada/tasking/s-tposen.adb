--  SPDX-License-Identifier: GPL-2.0

pragma Suppress (All_Checks);

package body System.Tasking.Protected_Objects.Single_Entry is

   procedure Initialize_Protection_Entry
     (Object  : Protection_Entry_Access;
      Ceiling : Integer;
      Data    : Address;
      Only    : Entries.Body_Access) is
   begin
      Entries.Initialize_Single (Object.Whole, Ceiling, Data, Only);
   end Initialize_Protection_Entry;

   function Protected_Count_Entry (Object : Protection_Entry) return Natural
   is (Entries.Count (Object.Whole, 1));

   procedure Protected_Single_Entry_Call
     (Object : Protection_Entry_Access; Parameters : Address) is
   begin
      Entries.Call (Object.Whole, 1, Parameters);
   end Protected_Single_Entry_Call;

   procedure Service_Entry (Object : Protection_Entry_Access) is
   begin
      Entries.Service (Object.Whole);
   end Service_Entry;

end System.Tasking.Protected_Objects.Single_Entry;
