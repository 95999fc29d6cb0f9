--  SPDX-License-Identifier: GPL-2.0
--  A master owns the controlled objects of an access type. GNAT's own holds a
--  lock while they are finalized, and here no lock suits every context.

with Ada.Finalization;
with System.Storage_Elements;
with System.Storage_Pools;

package System.Finalization_Masters with Preelaborate is

   subtype Storage_Offset is Storage_Elements.Storage_Offset;

   type Finalize_Address_Ptr is access procedure (Obj : Address);

   type Any_Storage_Pool_Ptr is access Storage_Pools.Root_Storage_Pool'Class
     with Storage_Size => 0;

   --  A struct list_head. Only the C below reads or changes one.
   type Link is record
      Next, Previous : Address;
   end record;

   procedure Add (Chain, Item : Address)
     with Import, External_Name => "krts_ada_chain_add";
   procedure Remove (Item : Address)
     with Import, External_Name => "krts_ada_chain_remove";
   function Newest (Chain : Address) return Address
     with Import, External_Name => "krts_ada_chain_newest";

   --  Lies just before each object
   type Header is record
      Chain    : Link;
      Finalize : Finalize_Address_Ptr;
   end record;

   Header_Size : constant Storage_Offset := 24;

   type Finalization_Master is new Ada.Finalization.Limited_Controlled
   with record
      Objects : Link;
      Pool    : Any_Storage_Pool_Ptr;
      Default : Finalize_Address_Ptr;
      Closed  : Boolean := False;
   end record;

   type Finalization_Master_Ptr is access all Finalization_Master
     with Storage_Size => 0;

   overriding procedure Initialize (Master : in out Finalization_Master);
   overriding procedure Finalize (Master : in out Finalization_Master);

   --  The compiler calls the rest

   function Add_Offset_To_Address
     (Addr : Address; Offset : Storage_Offset) return Address
   is (Storage_Elements."+" (Addr, Offset));

   function Base_Pool
     (Master : Finalization_Master) return Any_Storage_Pool_Ptr
   is (Master.Pool);

   procedure Set_Base_Pool
     (Master : in out Finalization_Master; Pool_Ptr : Any_Storage_Pool_Ptr);

   procedure Set_Finalize_Address
     (Master       : in out Finalization_Master;
      Fin_Addr_Ptr : Finalize_Address_Ptr);

   procedure Set_Is_Heterogeneous (Master : in out Finalization_Master)
   is null;

end System.Finalization_Masters;
