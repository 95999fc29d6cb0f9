--  SPDX-License-Identifier: GPL-2.0

with Interfaces;

package System.Val_Fixed_64 with Preelaborate is

   subtype Int64 is Interfaces.Integer_64;

   function Value_Fixed64
     (Str : String; Num, Den : Int64) return Int64
     with Import, External_Name => "krts_ada_value_fixed64";

end System.Val_Fixed_64;
