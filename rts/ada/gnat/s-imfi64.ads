--  SPDX-License-Identifier: GPL-2.0

with Interfaces;

package System.Img_Fixed_64 with Pure is

   subtype Int64 is Interfaces.Integer_64;

   procedure Image_Fixed64
     (V : Int64;
      S : in out String;
      P : out Natural;
      Num, Den : Int64;
      For0, Aft0 : Natural)
     with Import, External_Name => "krts_ada_image_fixed64";

end System.Img_Fixed_64;
