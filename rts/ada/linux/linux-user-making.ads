--  SPDX-License-Identifier: GPL-2.0
--  For those who write a binding. These generics make a buffer of Linux.User
--  from an address and a size that the kernel has given.

package Linux.User.Making with Preelaborate is

   --  A buffer cannot be declared. Each of these makes one, and lends it to
   --  Action for the time of the call. With_Input and With_Output return what
   --  the system call should: an error, or the number of bytes that were
   --  copied. If any output was copied before an error, the result is that
   --  number.

   generic
      with procedure Action (From : in out Input; Error : in out Errno);
   function With_Input
     (Start : Integer_Address; Size, Offset : Storage_Count)
      return Storage_Offset with Inline_Always;

   generic
      with procedure Action (To : in out Output; Error : in out Errno);
   function With_Output
     (Start : Integer_Address; Size, Offset : Storage_Count)
      return Storage_Offset with Inline_Always;

   generic
      with procedure Action
        (From : in out Input; To : in out Output; Error : in out Errno);
   function With_Both
     (Start : Integer_Address; Size_In, Size_Out : Storage_Count)
      return Errno with Inline_Always;

end Linux.User.Making;
