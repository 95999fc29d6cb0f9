--  SPDX-License-Identifier: GPL-2.0

with Interfaces.C;
with System;

package CRC is
   --  CRC-16/XMODEM of the bytes, or a negative errno
   function Of_Bytes (Data : System.Address; Length : Interfaces.C.size_t)
     return Interfaces.C.int
     with Export, Convention => C, External_Name => "crc_of_bytes";
end CRC;
