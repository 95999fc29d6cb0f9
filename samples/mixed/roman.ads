--  SPDX-License-Identifier: GPL-2.0

with Interfaces.C;
with System;

package Roman is
   subtype Number is Integer range 1 .. 3999;

   function Image (Item : Number) return String;

   --  For C. It returns 0, or an errno if a check fails.
   function Show (File : System.Address; Item : Interfaces.C.int)
     return Interfaces.C.int
     with Export, Convention => C, External_Name => "roman_show";
end Roman;
