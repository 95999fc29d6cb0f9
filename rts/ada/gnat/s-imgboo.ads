--  SPDX-License-Identifier: GPL-2.0

package System.Img_Bool with Pure is

   procedure Image_Boolean
     (V : Boolean; S : in out String; P : out Natural)
     with Import, External_Name => "krts_ada_image_boolean";

end System.Img_Bool;
