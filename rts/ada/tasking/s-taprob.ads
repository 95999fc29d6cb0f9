--  SPDX-License-Identifier: GPL-2.0
--  Protected objects without entries

package System.Tasking.Protected_Objects with Preelaborate is

   type Protected_Entry_Index is new Entry_Index;

   type Barrier_Access is access function
     (Object : Address; Index : Protected_Entry_Index) return Boolean
     with Favor_Top_Level;
   type Action_Access is access procedure
     (Object, Parameters : Address; Index : Protected_Entry_Index)
     with Favor_Top_Level;

   type Entry_Body is record
      Barrier : Barrier_Access;
      Action  : Action_Access;
   end record;

   type Protection is limited private;
   type Protection_Access is access all Protection with Storage_Size => 0;

   procedure Initialize_Protection
     (Object : Protection_Access; Ceiling : Integer)
     with Import, External_Name => "krts_ada_protected_init";

   procedure Lock (Object : Protection_Access)
     with Import, External_Name => "krts_ada_protect";

   procedure Lock_Read_Only (Object : Protection_Access)
     with Import, External_Name => "krts_ada_protect";

   procedure Unlock (Object : Protection_Access)
     with Import, External_Name => "krts_ada_unprotect";

private

   --  Room for a struct of krts's, which only C reads
   type Words is array (Positive range <>) of Long_Integer;

   --  A struct krts_protected
   type Protection is limited record
      Room : Words (1 .. 6);
   end record;

end System.Tasking.Protected_Objects;
