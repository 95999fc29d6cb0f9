--  SPDX-License-Identifier: GPL-2.0
--  QEMU's edu device interrupts when it has a factorial. A task logs it, and
--  asks for the next.

package Factorial is
   type Registers is limited private;

   --  There is one task, so a second device gets -EBUSY
   function Probe
     (Found : not null access Registers; IRQ : Natural) return Integer
     with Export, Convention => C, External_Name => "factorial_probe";

   procedure Remove
     with Export, Convention => C, External_Name => "factorial_remove";

private

   type Register is mod 2**32 with Atomic;

   type Registers is limited record
      Number, Control, Pending, Acknowledge : Register;
   end record with Convention => C;

   for Registers use record
      Number      at 16#08# range 0 .. 31;
      Control     at 16#20# range 0 .. 31;
      Pending     at 16#24# range 0 .. 31;
      Acknowledge at 16#64# range 0 .. 31;
   end record;
end Factorial;
