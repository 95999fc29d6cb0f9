--  SPDX-License-Identifier: GPL-2.0
--  Tasks that play whatever part the main task gives them, and a record of the
--  order in which things happened. All are on one CPU, under the main task.

with System;

package Cast is
   Director : constant System.Priority := 50;

   type Actor is (Low, Mid, Twin, High);
   type Part is access procedure;

   --  It begins when the main task next blocks
   procedure Give (To : Actor; What : Part);

   procedure Note (Event : Character);

   --  Waits until no actor can run, and then until all have finished
   procedure Settle;
   procedure Show (Title : String);

   --  Without blocking
   procedure Spin (Milliseconds : Natural);
end Cast;
