--  SPDX-License-Identifier: GPL-2.0
--  A driver for QEMU's edu device. What is written to /dev/edu goes to the
--  device and back by DMA, and can then be read. An ioctl gives factorials.

with Linux.Module; use Linux.Module;

package Edu is
   License : constant String := "GPL" with Linker_Section => Info;
   Description : constant String := "krts sample: a PCI driver in Ada"
     with Linker_Section => Info;

   --  As the device's dma_mask property has it
   DMA_Bits : Integer := 28 with Linker_Section => Integer_Parameter;

   function Load return Linux.Errno
     with Export, Convention => C, External_Name => On_Load;
end Edu;
