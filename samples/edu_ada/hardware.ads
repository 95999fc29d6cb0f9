--  SPDX-License-Identifier: GPL-2.0
--  The device's registers, and the protected object that owns its engines

with Ada.Interrupts.Names;
with Interfaces; use Interfaces;
with Linux.Registers; use Linux.Registers;

package Hardware is
   Bar : Region;

   type Identity is record
      Minor, Major : Unsigned_8;
   end record with Size => 32;
   for Identity use record
      Minor at 0 range 16 .. 23;
      Major at 0 range 24 .. 31;
   end record;

   package Identification is new Register (Identity, 16#00#);
   package Factorial is new Register (Unsigned_32, 16#08#);

   type Direction is (To_Device, From_Device);

   --  Whether either engine is at work, perhaps for an earlier driver
   function Is_Busy return Boolean;

   protected Engine is
      procedure Reset;
      procedure Compute (N : Unsigned_32);
      procedure Transfer (Way : Direction; Memory, Count : Unsigned_64);
      entry Await;
   private
      procedure Handle with Attach_Handler => Ada.Interrupts.Names.Line_1;

      Is_Idle : Boolean := True;
   end Engine;
end Hardware;
