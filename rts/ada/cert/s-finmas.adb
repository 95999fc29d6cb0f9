--  SPDX-License-Identifier: GPL-2.0

with Ada.Exceptions;          use Ada.Exceptions;
with System.Storage_Elements; use System.Storage_Elements;

package body System.Finalization_Masters is

   overriding procedure Initialize (Master : in out Finalization_Master) is
   begin
      Master.Objects := (others => Master.Objects'Address);
   end Initialize;

   overriding procedure Finalize (Master : in out Finalization_Master) is
      Failure : Exception_Occurrence;
      Place   : Address;
   begin
      Master.Closed := True;
      loop
         Place := Newest (Master.Objects'Address);
         exit when Place = Null_Address;
         Remove (Place);
         declare
            Item : Header with Import, Address => Place;
            Own  : constant Finalize_Address_Ptr :=
              (if Item.Finalize = null then Master.Default else Item.Finalize);
         begin
            Own (Place + Header_Size);
         exception
            when E : others =>
               if Exception_Identity (Failure) = Null_Id then
                  Save_Occurrence (Failure, E);
               end if;
         end;
      end loop;
      Reraise_Occurrence (Failure);
   end Finalize;

   procedure Set_Base_Pool
     (Master : in out Finalization_Master; Pool_Ptr : Any_Storage_Pool_Ptr) is
   begin
      Master.Pool := Pool_Ptr;
   end Set_Base_Pool;

   procedure Set_Finalize_Address
     (Master       : in out Finalization_Master;
      Fin_Addr_Ptr : Finalize_Address_Ptr) is
   begin
      Master.Default := Fin_Addr_Ptr;
   end Set_Finalize_Address;

end System.Finalization_Masters;
