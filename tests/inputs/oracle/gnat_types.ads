--  SPDX-License-Identifier: GPL-2.0
--  Gives the C side GNAT's own 'Image and 'Value. Values cross as 128 bits.

with Interfaces;
with System;

package Gnat_Types is

   subtype Bits is Interfaces.Unsigned_128;

   --  Calls add_type, in compare.c, once for each type
   procedure Register with Export, External_Name => "gnat_register";

   --  Fills all of the text, as Integer_IO's or Modular_IO's Put does
   procedure Put
     (Item   : access Bits;
      Signed : Integer;
      Base   : Integer;
      Text   : System.Address;
      Length : Integer)
     with Export, Convention => C, External_Name => "gnat_put";

   procedure Address_Image (Item, Text : System.Address)
     with Export, Convention => C, External_Name => "gnat_address_image";

end Gnat_Types;
