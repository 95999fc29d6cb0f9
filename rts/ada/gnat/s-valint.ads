--  SPDX-License-Identifier: GPL-2.0

package System.Val_Int with Preelaborate is

   function Value_Integer
     (Str : String) return Integer
     with Import, External_Name => "krts_ada_value_s32";

end System.Val_Int;
