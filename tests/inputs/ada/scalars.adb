--  SPDX-License-Identifier: GPL-2.0
--  'Image, 'Value and arithmetic, on values that the compiler cannot foresee

with GNAT.IO; use GNAT.IO;
with Interfaces; use Interfaces;

procedure Scalars is
   generic
      type T is private;
   function Opaque (X : T) return T with No_Inline;
   function Opaque (X : T) return T is
      Copy : T := X with Volatile, Warnings => Off;
   begin
      return Copy;
   end Opaque;

   generic
      type T is (<>);
   procedure Discrete;
   procedure Discrete is
      function Hide is new Opaque (T);
      type List is array (1 .. 4) of T;
   begin
      for X of List'(T'First, T'Succ (T'First), T'Pred (T'Last), T'Last) loop
         Put (T'Image (Hide (X)) & "|");
         pragma Assert (T'Value (" " & T'Image (Hide (X)) & " ") = X);
      end loop;
      New_Line;
   end Discrete;

   generic
      type T is delta <>;
   procedure Fixed;
   procedure Fixed is
      function Hide is new Opaque (T);
      Half : constant T := Hide (T'Last) / 2;
   begin
      Put (T'Image (Hide (T'First)) & T'Image (Half) & T'Image (Hide (0.0)));
      Put (T'Image (T (Half * Hide (0.5))) & T'Image (-Hide (T'Small)));
      Put_Line (T'Image (T'Value ("16#0.4#")) & T'Image (T'Value ("-75E-2")));
   end Fixed;

   generic
      type T is delta <> digits <>;
   procedure Decimal;
   procedure Decimal is
      function Hide is new Opaque (T);
   begin
      Put (T'Image (Hide (T'First)) & T'Image (Hide (T'Last) / 7));
      Put (T'Image (T'Round (Hide (T'Last) / Hide (T'Last / 3))));
      Put_Line (T'Image (T'Value ("1_234.567")));
   end Decimal;

   type Colour is (Red, Dark_Green, 'x', Blue);
   for Colour use (1, 5, 6, 100);
   type Digit is range 0 .. 9;
   type Seven is mod 7;
   type Q8 is delta 2.0**(-8) range -100.0 .. 100.0;
   type Q40 is delta 2.0**(-40) range -2.0**20 .. 2.0**20;
   type Q100 is delta 2.0**(-100) range -2.0**20 .. 2.0**20;
   type Cents is delta 0.01 digits 9;
   type Money is delta 0.01 digits 18;
   type Hundreds is delta 100.0 digits 12;
   type Fortune is delta 0.01 digits 36;

   procedure P1 is new Discrete (Integer_8);
   procedure P2 is new Discrete (Integer_16);
   procedure P3 is new Discrete (Integer);
   procedure P4 is new Discrete (Integer_64);
   procedure P5 is new Discrete (Integer_128);
   procedure P6 is new Discrete (Unsigned_8);
   procedure P7 is new Discrete (Unsigned_32);
   procedure P8 is new Discrete (Unsigned_64);
   procedure P9 is new Discrete (Unsigned_128);
   procedure PA is new Discrete (Unsigned_16);
   procedure E1 is new Discrete (Boolean);
   procedure E2 is new Discrete (Character);
   procedure E3 is new Discrete (Colour);
   procedure E4 is new Discrete (Digit);
   procedure E5 is new Discrete (Seven);
   procedure F1 is new Fixed (Duration);
   procedure F2 is new Fixed (Q8);
   procedure F3 is new Fixed (Q40);
   procedure F4 is new Fixed (Q100);
   procedure D1 is new Decimal (Cents);
   procedure D2 is new Decimal (Money);
   procedure D3 is new Decimal (Hundreds);
   procedure D4 is new Decimal (Fortune);

   function Hide is new Opaque (Integer);
   State : Unsigned_128 := 1815;
   Sum   : Unsigned_128 := 0;

   function Random return Unsigned_128 is
   begin
      State := State * 16#2360_ED05_1FC6_5DA4_4385_DF64_9FCC_F645# + 1;
      return Shift_Right (State, Natural (Shift_Right (State, 121)));
   end Random;
begin
   P1; P2; P3; P4; P5; P6; P7; P8; P9; PA; E1; E2; E3; E4; E5;
   F1; F2; F3; F4; D1; D2; D3; D4;

   Put (Integer'Image (Hide (-3)**Hide (19)));
   Put (Integer_64'Image (7**Hide (22)) & Integer_128'Image (3**Hide (80)));
   Put (Unsigned_64'Image (3**Hide (99)) & Seven'Image (3**Hide (1000)));
   Put_Line (Integer'Image (Integer'Value ("2#1010#E2")));

   for Round in 1 .. 20_000 loop
      declare
         A : constant Unsigned_128 := Random;
         B : constant Unsigned_128 := Random or 1;
         X : constant Integer_128 := Integer_128 (A / 2) - 2**70;
         Y : constant Integer_128 := Integer_128 (B / 2) - 2**40;
      begin
         Sum := Rotate_Left (Sum, 7) + A / B + Random mod B
           + Unsigned_128'Mod (X / Y) + Unsigned_128'Mod (X rem Y)
           + Unsigned_128'Mod (Y mod X) + Unsigned_128'Mod ((X / Y) * Y);
      end;
   end loop;
   Put_Line (Unsigned_128'Image (Sum));
end Scalars;
