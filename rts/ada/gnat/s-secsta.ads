--  SPDX-License-Identifier: GPL-2.0

with System.Parameters;
with System.Storage_Elements;

package System.Secondary_Stack with Preelaborate is

   --  The binder's file names this type. The storage is krts's.
   type SS_Stack (Size : Parameters.Size_Type) is null record;

   type Mark_Id is private;

   procedure SS_Allocate
     (Addr : out Address; Storage_Size : Storage_Elements.Storage_Count)
     with Import, External_Name => "krts_ada_allocate";

   function SS_Mark return Mark_Id
     with Import, External_Name => "krts_ada_mark";

   procedure SS_Release (M : Mark_Id)
     with Import, External_Name => "krts_ada_release";

private

   type Mark_Id is mod 2**64;

   --  The compiler needs only the name
   SS_Pool : Integer;

end System.Secondary_Stack;
