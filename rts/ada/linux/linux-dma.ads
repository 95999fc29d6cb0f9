--  SPDX-License-Identifier: GPL-2.0
--  Coherent memory, which a device and the processor can both use at once. A
--  buffer holds one object of the type Contents.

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

   --  Allocates the memory, filled with zeroes, and allows the device to do
   --  DMA. Address_Bits is the width of the device's addresses. The memory is
   --  freed when the device is unbound.
   procedure Allocate
     (B            : in out Buffer;
      Device       : Devices.Device;
      Address_Bits : Bit_Count;
      Error        : in out Errno) with No_Inline;

   --  The processor's view of the memory. It is null once the device has been
   --  unbound. If a task or a timing event uses the memory, the driver's
   --  Remove must make it stop doing so.
   function Data (B : Buffer) return Contents_Access with Inline;

   --  The address to give to the device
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
