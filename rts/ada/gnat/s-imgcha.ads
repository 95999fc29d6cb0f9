--  SPDX-License-Identifier: GPL-2.0

package System.Img_Char with Pure is

   procedure Image_Character
     (V : Character; S : in out String; P : out Natural)
     with Import, External_Name => "krts_ada_image_character";

   procedure Image_Character_05
     (V : Character; S : in out String; P : out Natural)
     with Import, External_Name => "krts_ada_image_character";

end System.Img_Char;
