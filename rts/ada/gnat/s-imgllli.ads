--  SPDX-License-Identifier: GPL-2.0

package System.Img_LLLI with Pure is

   procedure Image_Long_Long_Long_Integer
     (V : Long_Long_Long_Integer; S : in out String; P : out Natural)
     with Import, External_Name => "krts_ada_image_s128";

end System.Img_LLLI;
