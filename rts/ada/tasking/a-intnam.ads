--  SPDX-License-Identifier: GPL-2.0
--  A line stands for an interrupt whose number is not known at elaboration.
--  Linux.Interrupts connects it. Each module has its own lines.

package Ada.Interrupts.Names is

   subtype Line is Interrupt_ID range 2**24 .. Interrupt_ID'Last;

   Line_1 : constant Line := Line'First;
   Line_2 : constant Line := Line'First + 1;
   Line_3 : constant Line := Line'First + 2;
   Line_4 : constant Line := Line'First + 3;

end Ada.Interrupts.Names;
