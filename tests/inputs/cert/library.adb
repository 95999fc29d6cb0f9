--  SPDX-License-Identifier: GPL-2.0
pragma Ada_2022;

with Ada.Calendar.Formatting; use Ada.Calendar;
with Ada.Characters.Conversions;
with Ada.Exceptions;          use Ada.Exceptions;
with Ada.Integer_Text_IO;
with Ada.Streams.Storage.Unbounded;
with Ada.Strings.UTF_Encoding.Wide_Wide_Strings;
with Ada.Strings.Wide_Unbounded;
with Ada.Text_IO;             use Ada.Text_IO;
with Ada.Wide_Text_IO;
with GNAT.Debug_Utilities;
with Interfaces;
with System.Storage_Elements;
with Traced;

procedure Library is
   type Weather is (Fair, Cloudy);
   type Volts is delta 0.125 range -100.0 .. 100.0;
   type Money is delta 0.01 digits 12;
   package Weather_IO is new Enumeration_IO (Weather);
   package Volts_IO is new Fixed_IO (Volts);
   package Money_IO is new Decimal_IO (Money);
   package Word_IO is new Modular_IO (Interfaces.Unsigned_64);

   procedure Use_Text_IO is
      Number : Integer;
      Last   : Positive;
      File   : File_Type;
   begin
      Ada.Integer_Text_IO.Put (255, Width => 8, Base => 16);
      Set_Col (20);
      Weather_IO.Put (Cloudy, Width => 8, Set => Lower_Case);
      Volts_IO.Put (-1.375, Fore => 3, Aft => 4);
      Money_IO.Put (1234.5, Exp => 3);
      Word_IO.Put (Interfaces.Unsigned_64'Last, Width => 22);
      New_Line (2);
      Ada.Integer_Text_IO.Get (" 2#1010# rest", Number, Last);
      Put_Line (Number'Image & Last'Image & End_Of_File'Image);
      Open (File, In_File, "/nowhere");
   exception
      when Name_Error => Put_Line ("no such file");
   end Use_Text_IO;

   procedure Use_Streams is
      type Reading is record
         Kind  : Weather;
         Level : Volts;
      end record;
      Stream : aliased Ada.Streams.Storage.Unbounded.Stream_Type;
      Back   : Exception_Occurrence;
   begin
      Reading'Write (Stream'Access, (Cloudy, 2.5));
      String'Output (Stream'Access, "streamed");
      begin
         raise Traced.Refusal with "in a stream";
      exception
         when E : others => Exception_Occurrence'Write (Stream'Access, E);
      end;
      Put_Line (Reading'Input (Stream'Access)'Image);
      Put_Line (String'Input (Stream'Access));
      Exception_Occurrence'Read (Stream'Access, Back);
      Reraise_Occurrence (Back);
   exception
      when E : Traced.Refusal => Put_Line (Exception_Message (E));
   end Use_Streams;

   procedure Use_Wide_Strings is
      use Ada.Strings.Wide_Unbounded;
      Text : Unbounded_Wide_String := To_Unbounded_Wide_String ("wide");
   begin
      Append (Text, Wide_Character'Val (16#3A9#) & Weather'Wide_Image (Fair));
      Put_Line (Ada.Strings.UTF_Encoding.Wide_Wide_Strings.Encode
                  (Ada.Characters.Conversions.To_Wide_Wide_String
                     (To_Wide_String (Text))));
      Ada.Wide_Text_IO.Put_Line (To_Wide_String (Text));
   end Use_Wide_Strings;

   Leap_Day : constant Time := Formatting.Time_Of (2028, 2, 29, 23, 59, 30);
begin
   Use_Text_IO;
   Use_Streams;
   Use_Wide_Strings;
   Put_Line (Formatting.Image (Leap_Day + 45.5, True));
   Put_Line (Boolean'Image (Year (Clock) in 2020 .. 2200));
   Put_Line (GNAT.Debug_Utilities.Image
               (System.Storage_Elements.To_Address (16#C0FFEE#))
             & GNAT.Debug_Utilities.Image ("a ""quoted"" word"));
end Library;
