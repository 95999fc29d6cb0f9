--  SPDX-License-Identifier: GPL-2.0
--  What only Jorvik allows

package Queues is
   type Sink is synchronized interface;
   procedure Grant (To : in out Sink; Tickets : Natural) is abstract;

   procedure Run;
end Queues;
