--  SPDX-License-Identifier: GPL-2.0

package body CRC is
   use Interfaces;

   --  Elaboration fills it
   Table : array (Unsigned_8) of Unsigned_16;

   function Of_Bytes (Data : System.Address; Length : C.size_t) return C.int is
      Bytes : array (1 .. Length) of Unsigned_8 with Import, Address => Data;
      Sum   : Unsigned_16 := 0;
   begin
      for Byte of Bytes loop
         Sum := Shift_Left (Sum, 8)
           xor Table (Unsigned_8 (Shift_Right (Sum, 8)) xor Byte);
      end loop;
      return C.int (Sum);
   end Of_Bytes;

begin
   for Byte in Table'Range loop
      Table (Byte) := Shift_Left (Unsigned_16 (Byte), 8);
      for Bit in 1 .. 8 loop
         Table (Byte) := Shift_Left (Table (Byte), 1)
           xor (if Table (Byte) >= 16#8000# then 16#1021# else 0);
      end loop;
   end loop;
end CRC;
