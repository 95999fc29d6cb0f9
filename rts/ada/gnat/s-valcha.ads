--  SPDX-License-Identifier: GPL-2.0

package System.Val_Char with Pure is

   function Value_Character
     (Str : String) return Character
     with Import, External_Name => "krts_ada_value_character";

end System.Val_Char;
