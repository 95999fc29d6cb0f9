--  SPDX-License-Identifier: GPL-2.0

with Ada.Unchecked_Conversion;
with Interfaces; use Interfaces;

package body Linux.Registers is

   function Load (R : Region; Offset, Width : Long_Integer) return Unsigned_64
     with Import, External_Name => "krts_ada_read_register";

   procedure Store
     (R : Region; Offset, Width : Long_Integer; Value : Unsigned_64)
     with Import, External_Name => "krts_ada_write_register";

   procedure Map
     (R      : in out Region;
      Device : Devices.Device;
      Error  : in out Errno;
      Index  : Natural := 0)
   is
      function Add
        (Owner : Glue.Owner; R : in out Region; Index : Natural) return Errno
        with Import, Convention => C, External_Name => "krts_ada_map";
   begin
      if Error = Success then
         Error := Add (Glue.Owned_By (Device), R, Index);
      end if;
   end Map;

   package body Register is
      pragma Compile_Time_Error
        (Contents'Size not in 8 | 16 | 32 | 64,
         "a register must have 8, 16, 32 or 64 bits");

      Width : constant Long_Integer := Contents'Size / 8;

      --  Only the conversion of the right size is used
      pragma Warnings (Off);

      generic
         type Word is mod <>;
      package Conversions is
         function From is new Ada.Unchecked_Conversion (Word, Contents);
         function To is new Ada.Unchecked_Conversion (Contents, Word);
      end Conversions;

      package C8 is new Conversions (Unsigned_8);
      package C16 is new Conversions (Unsigned_16);
      package C32 is new Conversions (Unsigned_32);
      package C64 is new Conversions (Unsigned_64);

      function Read (R : Region) return Contents is
         Bits : constant Unsigned_64 := Load (R, Long_Integer (Offset), Width);
      begin
         return (case Width is
                    when 1      => C8.From (Unsigned_8'Mod (Bits)),
                    when 2      => C16.From (Unsigned_16'Mod (Bits)),
                    when 4      => C32.From (Unsigned_32'Mod (Bits)),
                    when others => C64.From (Bits));
      end Read;

      procedure Write (R : Region; Value : Contents) is
      begin
         Store (R, Long_Integer (Offset), Width,
                (case Width is
                    when 1      => Unsigned_64 (C8.To (Value)),
                    when 2      => Unsigned_64 (C16.To (Value)),
                    when 4      => Unsigned_64 (C32.To (Value)),
                    when others => C64.To (Value)));
      end Write;

      pragma Warnings (On);
   end Register;

end Linux.Registers;
