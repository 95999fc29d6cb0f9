--  SPDX-License-Identifier: GPL-2.0

with Interfaces;

package System.Img_Fixed_32 with Pure is

   subtype Int32 is Interfaces.Integer_32;

   procedure Image_Fixed32
     (V : Int32;
      S : in out String;
      P : out Natural;
      Num, Den : Int32;
      For0, Aft0 : Natural)
     with Import, External_Name => "krts_ada_image_fixed32";

end System.Img_Fixed_32;
