--  SPDX-License-Identifier: GPL-2.0
--  For the installed spec. It calls pools and finalizers with no lock held.

with Ada.Exceptions;              use Ada.Exceptions;
with System.Finalization_Masters; use System.Finalization_Masters;
with System.Storage_Elements;     use System.Storage_Elements;
with System.Storage_Pools.Subpools.Finalization;

package body System.Storage_Pools.Subpools is

   subtype Any_Pool is Root_Storage_Pool_With_Subpools'Class;

   --  The subpool to allocate from
   function Checked
     (Pool : in out Any_Pool; Named : Subpool_Handle) return Subpool_Handle;

   function Header_Size_With_Padding
     (Alignment : Storage_Count) return Storage_Count
   is (Header_Size + (-Header_Size) mod Storage_Count'Max (Alignment, 1));

   procedure Adjust_Controlled_Dereference
     (Addr         : in out System.Address;
      Storage_Size : in out Storage_Count;
      Alignment    : Storage_Count) is
   begin
      Addr := Addr - Header_Size_With_Padding (Alignment);
      Storage_Size := Storage_Size + Header_Size_With_Padding (Alignment);
   end Adjust_Controlled_Dereference;

   function Checked
     (Pool : in out Any_Pool; Named : Subpool_Handle) return Subpool_Handle
   is
      Subpool : constant Subpool_Handle :=
        (if Named = null then Pool.Default_Subpool_For_Pool else Named);
   begin
      if Subpool.Owner /= Pool'Unchecked_Access then
         raise Program_Error with "the subpool belongs to another pool";
      end if;
      return Subpool;
   end Checked;

   procedure Allocate_Any_Controlled
     (Pool            : in out Root_Storage_Pool'Class;
      Context_Subpool : Subpool_Handle;
      Context_Master  : Finalization_Master_Ptr;
      Fin_Address     : Finalize_Address_Ptr;
      Addr            : out System.Address;
      Storage_Size    : Storage_Count;
      Alignment       : Storage_Count;
      Is_Controlled   : Boolean;
      On_Subpool      : Boolean)
   is
      Extra   : constant Storage_Count :=
        (if Is_Controlled then Header_Size_With_Padding (Alignment) else 0);
      Subpool : constant Subpool_Handle :=
        (if Pool in Any_Pool then Checked (Any_Pool (Pool), Context_Subpool)
         else null);
      Master  : constant Finalization_Master_Ptr :=
        (if Subpool = null then Context_Master
         else Subpool.Master'Unchecked_Access);
   begin
      if Is_Controlled and then Master.Closed then
         raise Program_Error with "the access type is being finalized";
      elsif Subpool /= null then
         Any_Pool (Pool).Allocate_From_Subpool
           (Addr, Extra + Storage_Size, Alignment, Subpool);
      elsif On_Subpool then
         raise Program_Error with "the pool has no subpools";
      else
         Pool.Allocate (Addr, Extra + Storage_Size, Alignment);
      end if;

      Addr := Addr + Extra;
      if Is_Controlled then
         declare
            Item : Header with Import, Address => Addr - Header_Size;
         begin
            Item.Finalize := Fin_Address;
            Add (Master.Objects'Address, Item'Address);
         end;
      end if;
   end Allocate_Any_Controlled;

   procedure Deallocate_Any_Controlled
     (Pool          : in out Root_Storage_Pool'Class;
      Addr          : System.Address;
      Storage_Size  : Storage_Count;
      Alignment     : Storage_Count;
      Is_Controlled : Boolean)
   is
      Start : System.Address := Addr;
      Size  : Storage_Count := Storage_Size;
   begin
      if Is_Controlled then
         Remove (Addr - Header_Size);
         Adjust_Controlled_Dereference (Start, Size, Alignment);
      end if;
      Pool.Deallocate (Start, Size, Alignment);
   end Deallocate_Any_Controlled;

   overriding procedure Allocate
     (Pool                     : in out Root_Storage_Pool_With_Subpools;
      Storage_Address          : out System.Address;
      Size_In_Storage_Elements : Storage_Count;
      Alignment                : Storage_Count) is
   begin
      Any_Pool (Pool).Allocate_From_Subpool
        (Storage_Address, Size_In_Storage_Elements, Alignment,
         Any_Pool (Pool).Default_Subpool_For_Pool);
   end Allocate;

   function Default_Subpool_For_Pool
     (Pool : in out Root_Storage_Pool_With_Subpools)
      return not null Subpool_Handle
   is (raise Program_Error with "the pool has no default subpool");

   function Pool_Of_Subpool
     (Subpool : not null Subpool_Handle)
      return access Root_Storage_Pool_With_Subpools'Class
   is (Subpool.Owner);

   --  An SP_Node starts with two pointers, which serve as a Link

   procedure Set_Pool_Of_Subpool
     (Subpool : not null Subpool_Handle;
      To      : in out Root_Storage_Pool_With_Subpools'Class) is
   begin
      if Subpool.Owner /= null or else To.Finalization_Started then
         raise Program_Error with "the subpool cannot join the pool";
      end if;
      Subpool.Node := new SP_Node'(null, null, Subpool);
      Subpool.Owner := To'Unchecked_Access;
      Add (To.Subpools'Address, Subpool.Node.all'Address);
   end Set_Pool_Of_Subpool;

   procedure Detach (N : not null SP_Node_Ptr) is
   begin
      Remove (N.all'Address);
   end Detach;

   procedure Initialize_Pool (Pool : in out Root_Storage_Pool_With_Subpools) is
      Self : constant SP_Node_Ptr := Pool.Subpools'Unchecked_Access;
   begin
      Pool.Subpools := (Self, Self, null);
   end Initialize_Pool;

   procedure Finalize_Pool (Pool : in out Root_Storage_Pool_With_Subpools) is
      Failure : Exception_Occurrence;
      Place   : System.Address;
   begin
      Pool.Finalization_Started := True;
      loop
         Place := Newest (Pool.Subpools'Address);
         exit when Place = Null_Address;
         Remove (Place);
         declare
            Node    : SP_Node with Import, Address => Place;
            Subpool : Subpool_Handle := Node.Subpool;
         begin
            Finalization.Finalize_And_Deallocate (Subpool);
         exception
            when E : others =>
               if Exception_Identity (Failure) = Null_Id then
                  Save_Occurrence (Failure, E);
               end if;
         end;
      end loop;
      Reraise_Occurrence (Failure);
   end Finalize_Pool;

   overriding procedure Initialize (Controller : in out Pool_Controller) is
   begin
      Initialize_Pool (Controller.Enclosing_Pool.all);
   end Initialize;

   overriding procedure Finalize (Controller : in out Pool_Controller) is
   begin
      Finalize_Pool (Controller.Enclosing_Pool.all);
   end Finalize;

   --  The spec has these for GNAT's developers, in a debugger

   procedure Print_Pool (Pool : Root_Storage_Pool_With_Subpools) is null;
   procedure Print_Subpool (Subpool : Subpool_Handle) is null;

end System.Storage_Pools.Subpools;
