--  SPDX-License-Identifier: GPL-2.0
--  For the installed body. Its spec has Float_IO take 5 KiB of the stack.

package System.Img_Util with Pure is

   --  A double has up to 309 whole digits, and a Field is up to 255
   Max_Real_Image_Length : constant := 800;

   type Floating_Invalid_Value is (Minus_Infinity, Infinity, Not_A_Number);

   procedure Set_Decimal_Digits
     (Digs : in out String; NDigs : Natural; S : out String;
      P : in out Natural; Scale : Integer;
      Fore : Natural; Aft : Natural; Exp : Natural);

   procedure Set_Floating_Invalid_Value
     (V : Floating_Invalid_Value; S : out String; P : in out Natural;
      Fore : Natural; Aft : Natural; Exp : Natural);

end System.Img_Util;
