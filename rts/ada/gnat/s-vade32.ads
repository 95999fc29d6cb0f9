--  SPDX-License-Identifier: GPL-2.0

with Interfaces;

package System.Val_Decimal_32 with Preelaborate is

   subtype Int32 is Interfaces.Integer_32;

   function Value_Decimal32
     (Str : String; Scale : Integer) return Int32
     with Import, External_Name => "krts_ada_value_decimal32";

end System.Val_Decimal_32;
