--  SPDX-License-Identifier: GPL-2.0

package System.Val_Bool with Pure is

   function Value_Boolean
     (Str : String) return Boolean
     with Import, External_Name => "krts_ada_value_boolean";

end System.Val_Bool;
