--  SPDX-License-Identifier: GPL-2.0

with System.Unsigned_Types;

package System.Img_Uns with Pure is

   subtype Unsigned is Unsigned_Types.Unsigned;

   procedure Image_Unsigned
     (V : Unsigned; S : in out String; P : out Natural)
     with Import, External_Name => "krts_ada_image_u32";

   --  Appends the digits after S (P), for the library's own images
   procedure Set_Image_Unsigned
     (V : Unsigned; S : in out String; P : in out Natural)
     with Import, External_Name => "krts_ada_image_append";

end System.Img_Uns;
