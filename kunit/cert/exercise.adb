--  SPDX-License-Identifier: GPL-2.0

with Ada.Assertions;
with Ada.Finalization;
with Ada.Unchecked_Deallocation;

package body Exercise is
   use Ada.Exceptions;

   procedure C_Raise (How : Long) with Import, Convention => C;
   procedure C_Count (Change : Integer) with Import, Convention => C;

   type Counted is new Ada.Finalization.Limited_Controlled with null record;
   overriding procedure Initialize (Item : in out Counted);
   overriding procedure Finalize (Item : in out Counted);

   overriding procedure Initialize (Item : in out Counted) is
   begin
      C_Count (1);
   end Initialize;

   overriding procedure Finalize (Item : in out Counted) is
   begin
      C_Count (-1);
   end Finalize;

   type Pointer is access Counted;

   procedure Descend (Depth, Number : Long) with No_Inline;
   procedure Descend (Depth, Number : Long) is
      Item : Counted;
   begin
      if Depth = 0 then
         raise Own with Number'Image;
      end if;
      Descend (Depth - 1, Number);
   end Descend;

   function Raise_Through (Depth : Long) return Long is
   begin
      Descend (Depth, Depth);
      return 0;
   end Raise_Through;

   function Catch_Own (Number : Long) return Long is
   begin
      Descend (0, Number);
      return 0;
   exception
      when Own =>
         --  Others raise while this occurrence waits to be raised again
         begin
            C_Raise (0);
            raise;
         exception
            when E : Own => return Long'Value (Exception_Message (E));
         end;
   end Catch_Own;

   function Catch_From_C (How : Long) return Long is
   begin
      declare
         Item : Counted;
      begin
         C_Raise (How);
      end;
      return 0;
   exception
      when E : Gone => return Long'Value (Exception_Message (E));
      when Constraint_Error => return 2;
      when Ada.Assertions.Assertion_Error => return 3;
      when E : others =>
         if Exception_Name (E) = "UNKNOWN_TO_ADA" then
            raise;
         end if;
         return 4;
   end Catch_From_C;

   function Fail_Check (How : Long) return Long is
      Table   : constant array (Long range 1 .. 1) of Long := (1 => How);
      Nowhere : constant access Long := (if How = 0 then new Long else null);
   begin
      pragma Assert (How /= 6);
      return (case How is
                 when 1 => Long (Natural (-How)),
                 when 2 => Table (How),
                 when 3 => Long'Last + How,
                 when 4 => 1 / (How - 4),
                 when others => Nowhere.all);
   end Fail_Check;

   function Overflow (Catches : Long) return Long is
   begin
      Descend (Long'Last, 0);
      return 0;
   exception
      when Storage_Error =>
         if Catches = 0 then
            raise;
         end if;
         return 1;
   end Overflow;

   function Fill (Length : Long) return Long with No_Inline;
   function Fill (Length : Long) return Long is
      Text : String (1 .. Integer (Length)) := (others => 'x') with Volatile;
   begin
      return Character'Pos (Text (Text'Last));
   end Fill;

   function Big_Array (Length : Long) return Long is
   begin
      return Fill (Length);
   exception
      when Storage_Error => return 1;
   end Big_Array;

   function Allocate (Count : Long) return Long is
      procedure Free is new Ada.Unchecked_Deallocation (Counted, Pointer);
      Item : Pointer;
   begin
      for Round in 1 .. Count loop
         Item := new Counted;
         Free (Item);
      end loop;
      --  This one is left for the library's finalization
      Item := new Counted;
      return 0;
   end Allocate;

   function Trace (Text : System.Address; Size : Long) return Long is
      Buffer : String (1 .. Integer (Size)) with Import, Address => Text;
   begin
      return Raise_Through (1);
   exception
      when E : Own =>
         declare
            Lines : constant String := Exception_Information (E) & ASCII.NUL;
         begin
            Buffer (Lines'Range) := Lines;
            return 0;
         end;
   end Trace;

   function Sum_In_Handler (Count : Long) return Long is
   begin
      return Sum (Count, Fails => 1);
   exception
      when Constraint_Error => return Sum (Count, Fails => 0);
      when Program_Error => return 1;
   end Sum_In_Handler;

   procedure Last_Chance (E : Exception_Occurrence) is
   begin
      if Exception_Identity (E) = Own'Identity then
         Last_Chance_Saw := Integer'Value (Exception_Message (E));
      end if;
   end Last_Chance;
end Exercise;
