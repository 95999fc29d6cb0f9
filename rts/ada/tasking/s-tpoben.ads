--  SPDX-License-Identifier: GPL-2.0
--  Protected objects with entries

package System.Tasking.Protected_Objects.Entries with Preelaborate is

   subtype Index is Protected_Entry_Index
     range 1 .. Protected_Entry_Index'Last;

   --  These have one element for each declaration, which may be of a family
   type Protected_Entry_Body_Array is array (Index range <>) of Entry_Body;
   type Protected_Entry_Queue_Max_Array is array (Index range <>) of Natural;

   type Bodies_Access is access constant Protected_Entry_Body_Array
     with Storage_Size => 0;
   type Maxima_Access is access constant Protected_Entry_Queue_Max_Array
     with Storage_Size => 0;
   type Body_Access is access constant Entry_Body with Storage_Size => 0;
   type Finder_Access is access function
     (Object : Address; E : Protected_Entry_Index)
      return Protected_Entry_Index;

   type Protection_Entries (Num_Entries : Protected_Entry_Index) is
     limited private;
   type Protection_Entries_Access is access all Protection_Entries
     with Storage_Size => 0;

   procedure Initialize_Protection_Entries
     (Object  : Protection_Entries_Access;
      Ceiling : Integer;
      Data    : Address;
      Maxima  : Maxima_Access;
      Bodies  : Bodies_Access;
      Finder  : Finder_Access);

   procedure Lock_Entries (Object : Protection_Entries_Access)
     with Import, External_Name => "krts_ada_protect";

   procedure Unlock_Entries (Object : Protection_Entries_Access)
     with Import, External_Name => "krts_ada_unprotect";

   --  The rest is for the two packages in which the compiler looks for it

   --  For one entry that one call may wait at
   procedure Initialize_Single
     (Object  : in out Protection_Entries;
      Ceiling : Integer;
      Data    : Address;
      Only    : Body_Access);

   --  Serves calls until no barrier with one is open, and unlocks the object
   procedure Service (Object : Protection_Entries) with Inline_Always;

   procedure Call
     (Object : Protection_Entries; E : Index; Parameters : Address)
     with Inline_Always;

   function Count (Object : Protection_Entries; E : Index) return Natural
     with Inline_Always;

private

   type Queue is limited record
      Room       : Words (1 .. 3) := (others => 0);  --  A struct krts_queue
      Code       : Entry_Body;
      E          : Index;
      Max_Length : Natural;
   end record with Convention => C;
   type Queue_Array is array (Index range <>) of Queue;
   type Queue_Access is access constant Queue with Storage_Size => 0;

   type Protection_Entries (Num_Entries : Protected_Entry_Index) is
   limited record
      Lock   : aliased Protection;
      Data   : Address;
      Queues : Queue_Array (1 .. Num_Entries);
   end record;

   --  C takes the whole for its lock
   for Protection_Entries use record
      Lock at 0 range 0 .. 6 * 64 - 1;
   end record;

   procedure Service_From (Object : Protection_Entries; First : Queue_Access);

end System.Tasking.Protected_Objects.Entries;
