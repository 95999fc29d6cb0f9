--  SPDX-License-Identifier: GPL-2.0

with Interfaces;

package System.Img_Decimal_32 with Pure is

   subtype Int32 is Interfaces.Integer_32;

   procedure Image_Decimal32
     (V : Int32;
      S : in out String;
      P : out Natural;
      Scale : Integer)
     with Import, External_Name => "krts_ada_image_decimal32";

end System.Img_Decimal_32;
