--  SPDX-License-Identifier: GPL-2.0
--  Memory that a device and the processor both see at once

with Interfaces;
with Linux.Devices;
private with Linux.Glue;
private with Linux.Kernel;

generic
   type Contents is limited private;
package Linux.DMA with Preelaborate is

   type Buffer is limited private;
   type Contents_Access is access all Contents with Storage_Size => 0;
   subtype Bit_Count is Integer range 24 .. 64;

   --  It starts as zeroes, and the device is allowed to use the bus
   procedure Allocate
     (B            : in out Buffer;
      Device       : Devices.Device;
      Address_Bits : Bit_Count;
      Error        : in out Errno) with No_Inline;

   --  It is null once the device is unbound. A task or a timing event that
   --  uses it must be made to stop in the driver's Remove.
   function Data (B : Buffer) return Contents_Access with Inline;

   function Bus_Address (B : Buffer) return Interfaces.Unsigned_64 with Inline;

private

   --  A struct ada_dma
   type Buffer is limited record
      Data        : Contents_Access;
      Bus_Address : Interfaces.Unsigned_64 := 0;
      Rest        : Glue.Room (3 .. Kernel.DMA_Words);
   end record with Convention => C;

   function Data (B : Buffer) return Contents_Access is (B.Data);

   function Bus_Address (B : Buffer) return Interfaces.Unsigned_64 is
     (B.Bus_Address);

end Linux.DMA;
