--  SPDX-License-Identifier: GPL-2.0
--  For bindings, which have the address and the size from the kernel

package Linux.User.Making with Preelaborate is

   --  A buffer cannot be declared, only lent for the time of a call. Each
   --  returns what the system call should: an error, or how many bytes it took
   --  or gave. Output that has been copied counts, even before an error.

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
