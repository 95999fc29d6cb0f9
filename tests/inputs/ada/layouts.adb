--  SPDX-License-Identifier: GPL-2.0
--  Representation, and the interfaces to C and to the machine

with GNAT.IO; use GNAT.IO;
with GNAT.Source_Info;
with Interfaces.C.Extensions;
with Interfaces.C.Pointers;
with Interfaces.C.Strings;
with System.Address_To_Access_Conversions;
with System.Machine_Code;
with System.Storage_Elements; use System.Storage_Elements;

procedure Layouts is
   use Interfaces;
   use type C.ptrdiff_t;

   type Date is record
      Years : Natural range 0 .. 127;
      Month : Natural range 1 .. 12;
      Day   : Natural range 1 .. 31;
   end record
     with Size => 16, Bit_Order => System.High_Order_First,
          Scalar_Storage_Order => System.High_Order_First;
   for Date use record
      Years at 0 range 0 .. 6;
      Month at 0 range 7 .. 10;
      Day   at 0 range 11 .. 15;
   end record;

   type Flags is array (Positive range <>) of Boolean with Pack;
   type Five is mod 2**5;
   type Fives is array (Positive range <>) of Five with Pack;

   package Bytes is new System.Address_To_Access_Conversions (Unsigned_8);
   package Chars is
     new C.Pointers (C.size_t, C.char, C.char_array, C.nul);

   function strlen (Text : C.char_array) return C.size_t
     with Import, Convention => C;

   Count : constant Positive := Positive (strlen (C.To_C ("seven.."))) * 20;
   Today : aliased Date := (32, 12, 12) with Volatile;
   Odd   : Flags (1 .. Count);
   Third : Flags (1 .. Count);
   Ramp  : Fives (1 .. Count);
   Text  : C.Strings.chars_ptr := C.Strings.New_String ("from Ada");
   Word  : aliased C.char_array := C.To_C ("walk");
   Place : Chars.Pointer := Word (0)'Unchecked_Access;
   Copy  : Unsigned_32;
   Wide  : constant C.Extensions.unsigned_long_long := 16#F#E15;
begin
   Put (Bytes.To_Pointer (Today'Address).all'Image);
   Put_Line (Bytes.To_Pointer (Today'Address + 1).all'Image);

   for I in 1 .. Count loop
      Odd (I) := I mod 2 = 1;
      Third (I) := I mod 3 = 0;
      Ramp (I) := Five'Mod (I);
   end loop;
   Odd := (Odd and Third) xor not Third;
   Ramp (1 .. 50) := Ramp (30 .. 79);
   for I in 1 .. 12 loop
      Put (Ramp (I)'Image & (if Odd (I) then '+' else '-'));
   end loop;
   Put_Line (Boolean'Image (Odd (1 .. 6) = Odd (7 .. 12))
             & Boolean'Image (Ramp (1 .. 9) < Ramp (2 .. 10)));

   C.Strings.Update (Text, 5, String'("GCC"));
   Put_Line (C.Strings.Value (Text) & C.Strings.Strlen (Text)'Image);
   C.Strings.Free (Text);
   Place := Chars."+" (Place, 2 - 1);
   Put_Line (C.To_Ada (Chars.Value (Place)) & Wide'Image);

   System.Machine_Code.Asm
     ("", Unsigned_32'Asm_Output ("=r", Copy),
      Unsigned_32'Asm_Input ("0", 16#0102_0304#), Volatile => True);
   Put_Line (Copy'Image & " " & GNAT.Source_Info.Source_Location);
end Layouts;
