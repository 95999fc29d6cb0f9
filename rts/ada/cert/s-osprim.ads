--  SPDX-License-Identifier: GPL-2.0

package System.OS_Primitives with Preelaborate is

   --  Since the start of 1970
   function Clock return Duration
     with Import, External_Name => "krts_ada_clock";

   procedure Initialize is null;

end System.OS_Primitives;
