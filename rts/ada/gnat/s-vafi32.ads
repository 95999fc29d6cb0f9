--  SPDX-License-Identifier: GPL-2.0

with Interfaces;

package System.Val_Fixed_32 with Preelaborate is

   subtype Int32 is Interfaces.Integer_32;

   function Value_Fixed32
     (Str : String; Num, Den : Int32) return Int32
     with Import, External_Name => "krts_ada_value_fixed32";

end System.Val_Fixed_32;
