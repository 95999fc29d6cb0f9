--  SPDX-License-Identifier: GPL-2.0

with GNAT.IO;

package body Driver is
   function Describe (N : Integer) return String is
     ("The answer is" & N'Image);

   function Load return Integer is
   begin
      GNAT.IO.Put_Line (Describe (Number));
      return 0;
   end Load;

   procedure Unload is
   begin
      --  An overflow here names this line in the log, and rmmod still works
      GNAT.IO.Put_Line (Describe (Number**2));
   end Unload;
end Driver;
