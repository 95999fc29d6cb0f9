--  SPDX-License-Identifier: GPL-2.0

with Interfaces;

package System.Val_Decimal_64 with Preelaborate is

   subtype Int64 is Interfaces.Integer_64;

   function Value_Decimal64
     (Str : String; Scale : Integer) return Int64
     with Import, External_Name => "krts_ada_value_decimal64";

end System.Val_Decimal_64;
