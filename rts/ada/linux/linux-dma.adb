--  SPDX-License-Identifier: GPL-2.0

package body Linux.DMA is

   procedure Allocate
     (B            : in out Buffer;
      Device       : Devices.Device;
      Address_Bits : Bit_Count;
      Error        : in out Errno)
   is
      function Add
        (Owner : Glue.Owner;
         B     : in out Buffer;
         Size  : Long_Integer;
         Bits  : Bit_Count) return Errno
        with Import, Convention => C, External_Name => "krts_ada_allocate_dma";
   begin
      if Error = Success then
         Error := Add (Glue.Owned_By (Device), B,
                       Contents'Max_Size_In_Storage_Elements, Address_Bits);
      end if;
   end Allocate;

end Linux.DMA;
