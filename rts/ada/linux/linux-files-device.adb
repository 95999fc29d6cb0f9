--  SPDX-License-Identifier: GPL-2.0

package body Linux.Files.Device is

   overriding procedure Open
     (N : in out Simple_Node; Opened : out File_Access; Error : in out Errno)
   is
      pragma Unreferenced (N, Error);
   begin
      Opened := new Open_File;
   end Open;

end Linux.Files.Device;
