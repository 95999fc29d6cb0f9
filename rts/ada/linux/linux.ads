--  SPDX-License-Identifier: GPL-2.0
--  The parent of what a module can say to the kernel

package Linux is
   pragma Pure;

   --  Success, or one of Linux.Errors. A procedure that takes one in and out
   --  does nothing after a failure, so a series of calls needs one test.
   subtype Errno is Integer range -4095 .. 0;
   Success : constant Errno := 0;
end Linux;
