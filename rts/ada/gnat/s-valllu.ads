--  SPDX-License-Identifier: GPL-2.0

with System.Unsigned_Types;

package System.Val_LLU with Preelaborate is

   function Value_Long_Long_Unsigned
     (Str : String) return Unsigned_Types.Long_Long_Unsigned
     with Import, External_Name => "krts_ada_value_u64";

end System.Val_LLU;
