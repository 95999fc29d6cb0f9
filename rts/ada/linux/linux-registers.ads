--  SPDX-License-Identifier: GPL-2.0
--  Memory-mapped registers. Map a Region, and instantiate Register for each
--  register in it. Each read or write is one access, by the kernel's readl(),
--  writel() or the like.

with Linux.Devices;
private with Linux.Glue;
private with Linux.Kernel;

package Linux.Registers with Preelaborate is

   type Region is limited private;

   --  Maps the device's registers until it is unbound. Index is the number of
   --  a PCI device's BAR, or of a platform device's memory resource.
   procedure Map
     (R      : in out Region;
      Device : Devices.Device;
      Error  : in out Errno;
      Index  : Natural := 0);

   --  A register at Offset bytes into a region. Contents must have 8, 16, 32
   --  or 64 bits, and its bit 0 is the least significant. Using a register
   --  that is not mapped, or is not aligned, raises Constraint_Error.
   generic
      type Contents is private;
      Offset : Natural;
   package Register is
      --  Not inline, so that a fault has the caller's line
      function Read (R : Region) return Contents with No_Inline;
      procedure Write (R : Region; Value : Contents) with No_Inline;
   end Register;

private

   type Region is limited record
      Room : Glue.Room (1 .. Kernel.Region_Words);
   end record;

end Linux.Registers;
