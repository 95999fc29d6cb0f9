--  SPDX-License-Identifier: GPL-2.0
--  The parent of the packages that wrap the kernel's interfaces.
--
--  The child Linux.Errors has a constant for each of the kernel's errnos, such
--  as EINVAL, with its negative value. The build generates it from the
--  kernel's headers.

package Linux is
   pragma Pure;

   --  Success, or one of Linux.Errors. A procedure with an "in out" Errno does
   --  nothing if that already holds a failure, so a series of calls needs only
   --  one test, at its end.
   subtype Errno is Integer range -4095 .. 0;
   Success : constant Errno := 0;
end Linux;
