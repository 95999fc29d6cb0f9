--  SPDX-License-Identifier: GPL-2.0

package System.Img_Int with Pure is

   procedure Image_Integer
     (V : Integer; S : in out String; P : out Natural)
     with Import, External_Name => "krts_ada_image_s32";

end System.Img_Int;
