--  SPDX-License-Identifier: GPL-2.0

with Ada.Exceptions; use Ada.Exceptions;
with Ada.Text_IO;    use Ada.Text_IO;
with Ada.Unchecked_Deallocate_Subpool;
with Ada.Unchecked_Deallocation;
with System.Storage_Elements;       use System.Storage_Elements;
with System.Storage_Pools.Subpools; use System.Storage_Pools.Subpools;
with Traced;

procedure Finalizing is
   procedure Descend (Depth : Integer; Number : Integer) with No_Inline;
   procedure Descend (Depth : Integer; Number : Integer) is
      Item : Traced.Object;
   begin
      Item.Number := (if Depth = 1 then Number else Depth);
      if Depth = 0 then
         raise Tasking_Error;
      end if;
      Descend (Depth - 1, Number);
   end Descend;

   procedure Use_The_Heap is
      type Wider is new Traced.Object with record
         Text : String (1 .. 40);
      end record;
      type Pointer is access Traced.Object'Class;
      procedure Free is
        new Ada.Unchecked_Deallocation (Traced.Object'Class, Pointer);
      Items : array (1 .. 4) of Pointer :=
        (new Traced.Object, new Wider, new Traced.Object, new Wider);
   begin
      for N in Items'Range loop
         Items (N).Number := 10 + N;
      end loop;
      Items (3).Number := -13;
      Free (Items (2));
   end Use_The_Heap;

   procedure Use_Pools is
      type Area is new Root_Subpool with null record;
      type Arena is new Root_Storage_Pool_With_Subpools with record
         Bytes : Storage_Array (1 .. 256);
         Used  : Storage_Count := 0;
      end record;

      overriding function Create_Subpool
        (Pool : in out Arena) return not null Subpool_Handle;
      overriding procedure Allocate_From_Subpool
        (Pool            : in out Arena;
         Where           : out System.Address;
         Size, Alignment : Storage_Count;
         Subpool         : not null Subpool_Handle);
      overriding procedure Deallocate_Subpool
        (Pool : in out Arena; Subpool : in out Subpool_Handle);

      Areas : array (1 .. 2) of aliased Area;
      Made  : Natural := 0;

      overriding function Create_Subpool
        (Pool : in out Arena) return not null Subpool_Handle is
      begin
         Made := Made + 1;
         Set_Pool_Of_Subpool (Areas (Made)'Unchecked_Access, Pool);
         return Areas (Made)'Unchecked_Access;
      end Create_Subpool;

      overriding procedure Allocate_From_Subpool
        (Pool            : in out Arena;
         Where           : out System.Address;
         Size, Alignment : Storage_Count;
         Subpool         : not null Subpool_Handle) is
      begin
         Where := Pool.Bytes (Pool.Used + 1)'Address;
         Where := Where + (Alignment - Where mod Alignment);
         Pool.Used := Pool.Used + Size + Alignment;
      end Allocate_From_Subpool;

      overriding procedure Deallocate_Subpool
        (Pool : in out Arena; Subpool : in out Subpool_Handle) is
      begin
         Put_Line ("a subpool is given back");
         Subpool := null;
      end Deallocate_Subpool;

      Pool : Arena;
      type Pooled is access Traced.Object with Storage_Pool => Pool;
      One  : Subpool_Handle := Pool.Create_Subpool;
      Two  : constant Subpool_Handle := Pool.Create_Subpool;
      A    : constant Pooled := new (One) Traced.Object;
      B    : constant Pooled := new (Two) Traced.Object;

      type Few is access Long_Integer with Storage_Size => 64;
      Last : Few := new Long_Integer'(1);
   begin
      A.Number := 21;
      B.Number := 22;
      Ada.Unchecked_Deallocate_Subpool (One);
      loop
         Last := new Long_Integer'(Last.all + 1);
      end loop;
   exception
      when Storage_Error => Put_Line ("room for" & Last.all'Image);
   end Use_Pools;

   procedure Use_Interfaces is
      package Naming is
         type Named is interface;
         function Name (Item : Named) return String is abstract;
      end Naming;
      use Naming;
      Suffix : constant String := Traced.Count'Image;
      type Local is new Traced.Object and Named with null record;
      overriding function Name (Item : Local) return String is
        ("local" & Item.Number'Image & Suffix);
      Item : aliased Local;
      View : constant access Named'Class := Item'Access;
   begin
      Item.Number := 31;
      Put_Line (View.Name & Boolean'Image (View.all in Traced.Object'Class));
   end Use_Interfaces;

   procedure Try (Work : not null access procedure) is
   begin
      Work.all;
   exception
      when E : others => Put_Line (Exception_Name (E));
   end Try;

   procedure Unwind is
   begin
      Descend (3, 1);
   end Unwind;

   procedure Unwind_And_Refuse is
   begin
      Descend (3, -1);
   end Unwind_And_Refuse;
begin
   Try (Unwind'Access);
   Try (Unwind_And_Refuse'Access);
   Try (Use_The_Heap'Access);
   Try (Use_Pools'Access);
   Try (Use_Interfaces'Access);

   Traced.Quiet := True;
   for Round in 1 .. 1000 loop
      begin
         Unwind_And_Refuse;
      exception
         when Program_Error => null;
      end;
   end loop;
   Traced.Quiet := False;
   Put_Line (Traced.Count'Image);
end Finalizing;
