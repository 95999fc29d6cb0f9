--  SPDX-License-Identifier: GPL-2.0

with Ada.Finalization;

--  Objects that say what happens to them. One with a negative number raises.
package Traced is
   type Object is new Ada.Finalization.Controlled with record
      Number : Integer := 0;
   end record;

   overriding procedure Finalize (Item : in out Object);

   Refusal : exception;
   Quiet   : Boolean := False;
   Count   : Natural := 0;
end Traced;
