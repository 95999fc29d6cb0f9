--  SPDX-License-Identifier: GPL-2.0
--  Strings together the steps of rts/task/queue.c. C cannot call a barrier or
--  a body without the cost of a boundary.

pragma Suppress (All_Checks);

package body System.Tasking.Protected_Objects.Entries is

   --  A struct krts_entry_call
   type Entry_Call is limited record
      Room : Words (1 .. 51);
   end record;

   procedure Initialize (Queues : Address; Count : Protected_Entry_Index)
     with Import, External_Name => "krts_ada_queues_init";

   --  Each returns an entry that has calls, or else unlocks and returns 0
   function First_Called (Lock : Protection) return Protected_Entry_Index
     with Import, External_Name => "krts_ada_unprotect_unless_called";
   function Next_Called
     (Lock : Protection; After : Queue) return Protected_Entry_Index
     with Import, External_Name => "krts_ada_unprotect_unless_more";

   function Length (Q : Queue) return Natural
     with Import, External_Name => "krts_ada_call_count";

   procedure Arrive
     (C : out Entry_Call; Lock : Protection; Q : Queue; Parameters : Address)
     with Import, External_Name => "krts_ada_call_arrive";
   procedure Enqueue (C : in out Entry_Call; Max_Length : Natural)
     with Import, External_Name => "krts_ada_call_enqueue";
   function Take (Lock : Protection; Q : Queue) return Address
     with Import, External_Name => "krts_ada_call_take";
   procedure Complete (Lock : Protection)
     with Import, External_Name => "krts_ada_call_complete";
   procedure Fail_All (Lock : Protection)
     with Import, External_Name => "krts_ada_calls_fail";
   function Await (C : Entry_Call) return Boolean
     with Import, External_Name => "krts_ada_call_await";
   procedure Give_Up (C : Entry_Call)
     with Import, External_Name => "krts_ada_call_give_up";

   function Max_Length (Object : Protection_Entries; E : Index) return Natural
   is (if Object.Only /= null then 1
       elsif Object.Maxima = null then 0
       else Object.Maxima (Object.Finder (Object.Data, E)));

   --  Serves one call, if the barrier is open
   function Served (Object : Protection_Entries; E : Index) return Boolean;

   procedure Call
     (Object : in out Protection_Entries; E : Index; Parameters : Address)
   is
      C : Entry_Call;
   begin
      Arrive (C, Object.Lock, Object.Queues (E), Parameters);
      if not Served (Object, E) then
         Enqueue (C, Max_Length (Object, E));
      end if;
      Service (Object);
      if not Await (C) then
         Service (Object);
         Give_Up (C);
      end if;
   end Call;

   function Count (Object : Protection_Entries; E : Index) return Natural
   is (Length (Object.Queues (E)));

   procedure Initialize_Protection_Entries
     (Object  : Protection_Entries_Access;
      Ceiling : Integer;
      Data    : Address;
      Maxima  : Maxima_Access;
      Bodies  : Bodies_Access;
      Finder  : Finder_Access) is
   begin
      Initialize_Single (Object.all, Ceiling, Data, null);
      Object.Maxima := Maxima;
      Object.Bodies := Bodies;
      Object.Finder := Finder;
   end Initialize_Protection_Entries;

   procedure Initialize_Single
     (Object  : in out Protection_Entries;
      Ceiling : Integer;
      Data    : Address;
      Only    : Body_Access) is
   begin
      Initialize_Protection (Object.Lock'Unchecked_Access, Ceiling);
      Initialize (Object.Queues'Address, Object.Num_Entries);
      Object.Data := Data;
      Object.Only := Only;
   end Initialize_Single;

   function Served (Object : Protection_Entries; E : Index) return Boolean is
      Code : constant Entry_Body :=
        (if Object.Only /= null then Object.Only.all
         else Object.Bodies (Object.Finder (Object.Data, E)));
   begin
      if not Code.Barrier (Object.Data, E) then
         return False;
      end if;
      Code.Action (Object.Data, Take (Object.Lock, Object.Queues (E)), E);
      Complete (Object.Lock);
      return True;
   exception
      when others =>
         Fail_All (Object.Lock);
         return False;
   end Served;

   procedure Service (Object : in out Protection_Entries) is
      First : constant Protected_Entry_Index := First_Called (Object.Lock);
   begin
      if First /= 0 then
         Service_From (Object, First);
      end if;
   end Service;

   procedure Service_From
     (Object : in out Protection_Entries; First : Protected_Entry_Index)
   is
      E : Protected_Entry_Index := First;
   begin
      while E /= 0 loop
         E := (if Served (Object, E) then First_Called (Object.Lock)
               else Next_Called (Object.Lock, Object.Queues (E)));
      end loop;
   end Service_From;

end System.Tasking.Protected_Objects.Entries;
