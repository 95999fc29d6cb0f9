--  SPDX-License-Identifier: GPL-2.0
--  Strings together the steps of rts/task/queue.h. C cannot call a barrier or
--  a body without the cost of a boundary.

pragma Suppress (All_Checks);

package body System.Tasking.Protected_Objects.Entries is

   --  Of a struct krts_entry_call
   type Entry_Call is new Address;

   --  These four return an entry that has calls, or else unlock the object
   function First_Called (Lock : Protection) return Queue_Access
     with Import, External_Name => "krts_ada_first_called";
   function Next_Called (Lock : Protection; After : Queue) return Queue_Access
     with Import, External_Name => "krts_ada_next_called";
   function Complete (Lock : Protection) return Queue_Access
     with Import, External_Name => "krts_ada_call_complete";
   function Enqueue (C : Entry_Call; Max_Length : Natural) return Queue_Access
     with Import, External_Name => "krts_ada_call_enqueue";

   function Arrive
     (Lock : Protection; Q : Queue; Parameters : Address) return Entry_Call
     with Import, External_Name => "krts_ada_call_arrive";
   function Take (Lock : Protection; Q : Queue) return Address
     with Import, External_Name => "krts_ada_call_take";
   function Await (C : Entry_Call) return Boolean
     with Import, External_Name => "krts_ada_call_await";
   procedure Give_Up (C : Entry_Call)
     with Import, External_Name => "krts_ada_call_give_up";
   procedure Fail_All (Lock : Protection)
     with Import, External_Name => "krts_ada_calls_fail";
   function Length (Lock : Protection; Q : Queue) return Natural
     with Import, External_Name => "krts_ada_call_count";

   --  Runs the body for one call, if the barrier is open
   function Served (Object : Protection_Entries; Q : Queue) return Boolean
     with Inline_Always;

   procedure Call
     (Object : Protection_Entries; E : Index; Parameters : Address)
   is
      Q      : Queue renames Object.Queues (E);
      C      : constant Entry_Call := Arrive (Object.Lock, Q, Parameters);
      Called : Queue_Access;
   begin
      Called := (if Served (Object, Q) then Complete (Object.Lock)
                 else Enqueue (C, Q.Max_Length));
      if Called /= null then
         Service_From (Object, Called);
      end if;
      if not Await (C) then
         Service (Object);
         Give_Up (C);
      end if;
   end Call;

   function Count (Object : Protection_Entries; E : Index) return Natural
   is (Length (Object.Lock, Object.Queues (E)));

   procedure Initialize_Protection_Entries
     (Object  : Protection_Entries_Access;
      Ceiling : Integer;
      Data    : Address;
      Maxima  : Maxima_Access;
      Bodies  : Bodies_Access;
      Finder  : Finder_Access) is
   begin
      Initialize_Single (Object.all, Ceiling, Data, null);
      for E in Object.Queues'Range loop
         declare
            Declared : constant Index := Finder (Data, E);
         begin
            Object.Queues (E).Code := Bodies (Declared);
            Object.Queues (E).E := E;
            Object.Queues (E).Max_Length :=
              (if Maxima = null then 0 else Maxima (Declared));
         end;
      end loop;
   end Initialize_Protection_Entries;

   procedure Initialize_Single
     (Object  : in out Protection_Entries;
      Ceiling : Integer;
      Data    : Address;
      Only    : Body_Access) is
   begin
      Initialize_Protection (Object.Lock'Unchecked_Access, Ceiling);
      Object.Data := Data;
      if Only /= null then
         Object.Queues (1).Code := Only.all;
         Object.Queues (1).E := 1;
         Object.Queues (1).Max_Length := 1;
      end if;
   end Initialize_Single;

   function Served (Object : Protection_Entries; Q : Queue) return Boolean is
   begin
      if not Q.Code.Barrier (Object.Data, Q.E) then
         return False;
      end if;
      Q.Code.Action (Object.Data, Take (Object.Lock, Q), Q.E);
      return True;
   exception
      when others =>
         Fail_All (Object.Lock);
         return False;
   end Served;

   procedure Service (Object : Protection_Entries) is
      First : constant Queue_Access := First_Called (Object.Lock);
   begin
      if First /= null then
         Service_From (Object, First);
      end if;
   end Service;

   procedure Service_From (Object : Protection_Entries; First : Queue_Access)
   is
      Q : Queue_Access := First;
   begin
      loop
         Q := (if Served (Object, Q.all) then Complete (Object.Lock)
               else Next_Called (Object.Lock, Q.all));
         exit when Q = null;
      end loop;
   end Service_From;

end System.Tasking.Protected_Objects.Entries;
