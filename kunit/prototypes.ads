--  SPDX-License-Identifier: GPL-2.0
--  The Ada side of gate.c. Each function that takes Divisor faults for 0.

with Interfaces.C; use Interfaces.C;
with System;

package Prototypes is
   type Words is array (Positive range <>) of Long_Integer;

   type Big is record
      W : Words (1 .. 40);
   end record with Convention => C_Pass_By_Copy;

   type Pair is record
      A, B : Long_Integer;
   end record with Convention => C_Pass_By_Copy;

   type Trio is record
      A, B, C : unsigned_char;
   end record with Convention => C_Pass_By_Copy;

   --  x86-64 passes it in memory, because B is misaligned
   type Odd is record
      A : unsigned_char;
      B : Integer;
   end record with Convention => C_Pass_By_Copy, Pack;

   function Halve (Divisor : Integer; X : Odd) return Odd is
     (X.A, X.B / Divisor)
     with Export, Convention => C, External_Name => "ada_halve";

   subtype Wide is Long_Long_Long_Integer;

   function Ends (First : Integer; B : Big; Last : Integer) return Long_Integer
   is (Long_Integer (First) + 10 * B.W (1) + 100 * B.W (40)
       + 1000 * Long_Integer (Last))
     with Export, Convention => C, External_Name => "ada_ends";

   --  The pair and the wide integer each just miss the registers somewhere
   function Straddle
     (A, B, C, D, E : Long_Integer; P : Pair; W : Wide; T : Trio; F : short)
      return Long_Integer
   is (A + B + C + D + E + 10 * P.A + 100 * P.B
       + 1000 * Long_Integer (W / 2**64) + 10_000 * Long_Integer (T.C)
       + 100_000 * Long_Integer (F))
     with Export, Convention => C, External_Name => "ada_straddle";

   --  The address of its result takes a register
   function Fill (Divisor, A, B, C, D, E : Long_Integer) return Big is
     (W => (others => (A + B + C + D + 10 * E) / Divisor))
     with Export, Convention => C, External_Name => "ada_fill";

   function Both (Divisor : Long_Integer) return Pair is (6 / Divisor, 7)
     with Export, Convention => C, External_Name => "ada_both";
   function Widen (Divisor : Long_Integer) return Wide is
     (Wide (6 / Divisor) * 2**64 + 7)
     with Export, Convention => C, External_Name => "ada_widen";
   function Allowed (Divisor : Integer) return C_bool is
     (C_bool (6 / Divisor = 6))
     with Export, Convention => C, External_Name => "ada_allowed";
   function Size (Divisor : size_t) return size_t is (6 / Divisor)
     with Export, Convention => C, External_Name => "ada_size";
   function Small (Divisor : short) return short is (6 / Divisor)
     with Export, Convention => C, External_Name => "ada_small";

   function Declared (Divisor : Integer) return Integer is (6 / Divisor)
     with Export, Convention => C, External_Name => "ada_declared";
   Declared_After_Fault : constant Long_Integer := 42;

   pragma Warnings (Off, "formal parameter * is not referenced");

   --  Only their declarations in C say which callbacks these are
   function Poll (Napi : System.Address; Budget : Integer) return Integer is
     (raise Program_Error)
     with Export, Convention => C, External_Name => "ada_poll";
   function Notify
     (Block : System.Address; Event : unsigned_long; Data : System.Address)
      return Integer is (raise Program_Error)
     with Export, Convention => C, External_Name => "ada_notify";
   function Queue (Context, Request : System.Address) return unsigned_char is
     (raise Program_Error)
     with Export, Convention => C, External_Name => "ada_queue";
   function Handle (Line : Integer; Data : System.Address) return Integer is
     (raise Program_Error)
     with Export, Convention => C, External_Name => "ada_handle";
   function Start (File, Position : System.Address) return System.Address is
     (raise Program_Error)
     with Export, Convention => C, External_Name => "ada_start";

   pragma Warnings (On, "formal parameter * is not referenced");

   Ticks : Integer := 0 with Export, External_Name => "ada_ticks";
   procedure Tick with Export, Convention => C, External_Name => "ada_tick";

   type Relay is access function (N : Integer) return Integer
     with Convention => C;

   function Share (Divisor : Integer) return Integer is (6 / Divisor)
     with Export, Convention => C, External_Name => "ada_share";
   function Named_Relay (N : Integer) return Integer
     with Import, Convention => C, External_Name => "relay_to_share";

   --  These add 1000 to what they get back
   function Via_Name (N : Integer) return Integer is (Named_Relay (N) + 1000)
     with Export, Convention => C, External_Name => "ada_via_name";
   function Via (Code : Relay; N : Integer) return Integer is (Code (N) + 1000)
     with Export, Convention => C, External_Name => "ada_via";
end Prototypes;
