--  SPDX-License-Identifier: GPL-2.0

package System.Val_LLI with Preelaborate is

   function Value_Long_Long_Integer
     (Str : String) return Long_Long_Integer
     with Import, External_Name => "krts_ada_value_s64";

end System.Val_LLI;
