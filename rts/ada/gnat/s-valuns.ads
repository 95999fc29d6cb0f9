--  SPDX-License-Identifier: GPL-2.0

with System.Unsigned_Types;

package System.Val_Uns with Preelaborate is

   function Value_Unsigned
     (Str : String) return Unsigned_Types.Unsigned
     with Import, External_Name => "krts_ada_value_u32";

end System.Val_Uns;
