--  SPDX-License-Identifier: GPL-2.0

package body Linux.User.Making is

   function With_Input
     (Start : Integer_Address; Size, Offset : Storage_Count)
      return Storage_Offset
   is
      From  : Input := (Start, Size, 0, Offset);
      Error : Errno := Success;
   begin
      Action (From, Error);
      return (if Error = Success then From.Done else Storage_Offset (Error));
   end With_Input;

   function With_Output
     (Start : Integer_Address; Size, Offset : Storage_Count)
      return Storage_Offset
   is
      To    : Output := (Start, Size, 0, Offset);
      Error : Errno := Success;
   begin
      Action (To, Error);
      return (if To.Done > 0 then To.Done else Storage_Offset (Error));
   end With_Output;

   function With_Both
     (Start : Integer_Address; Size_In, Size_Out : Storage_Count) return Errno
   is
      From  : Input := (Start, Size_In, 0, 0);
      To    : Output := (Start, Size_Out, 0, 0);
      Error : Errno := Success;
   begin
      Action (From, To, Error);
      return Error;
   end With_Both;

end Linux.User.Making;
