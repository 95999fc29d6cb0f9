--  SPDX-License-Identifier: GPL-2.0

with Interfaces;

package System.Img_Decimal_64 with Pure is

   subtype Int64 is Interfaces.Integer_64;

   procedure Image_Decimal64
     (V : Int64;
      S : in out String;
      P : out Natural;
      Scale : Integer)
     with Import, External_Name => "krts_ada_image_decimal64";

end System.Img_Decimal_64;
