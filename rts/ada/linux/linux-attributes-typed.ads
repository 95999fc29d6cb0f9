--  SPDX-License-Identifier: GPL-2.0
--  An attribute for a scalar. Text that is not a value of the subtype gives
--  the writer EINVAL, in any profile, and Set is not called.
--
--    package Speed is new Linux.Attributes.Typed
--      (Rate, Rate'Image, Rate'Value, Get_Rate, Set_Rate);

generic
   type Value_Type is private;
   with function Image (Item : Value_Type) return String;
   with function Value (Text : String) return Value_Type;
   with function Get return Value_Type;
   with procedure Set (Item : Value_Type; Error : in out Errno) is null;
package Linux.Attributes.Typed is

   type Typed_Attribute is new Attributes.Attribute with null record;

   overriding function Show (A : in out Typed_Attribute) return String;
   overriding procedure Store
     (A : in out Typed_Attribute; Text : String; Error : in out Errno);

   Attribute : Typed_Attribute;

end Linux.Attributes.Typed;
