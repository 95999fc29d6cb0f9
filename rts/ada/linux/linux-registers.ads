--  SPDX-License-Identifier: GPL-2.0
--  Memory-mapped registers, through the kernel's accessors

with Linux.Devices;
private with Linux.Glue;
private with Linux.Kernel;

package Linux.Registers with Preelaborate is

   type Region is limited private;

   --  Index is a PCI device's BAR, or the number of a platform device's memory
   procedure Map
     (R      : in out Region;
      Device : Devices.Device;
      Error  : in out Errno;
      Index  : Natural := 0);

   --  Contents has 8, 16, 32 or 64 bits, and bit 0 is the least significant.
   --  A register that is not mapped, or not aligned, is Constraint_Error.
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
