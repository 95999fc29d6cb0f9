--  SPDX-License-Identifier: GPL-2.0

with System.Unsigned_Types;

package System.Img_LLLU with Pure is

   procedure Image_Long_Long_Long_Unsigned
     (V : Unsigned_Types.Long_Long_Long_Unsigned;
      S : in out String;
      P : out Natural)
     with Import, External_Name => "krts_ada_image_u128";

end System.Img_LLLU;
