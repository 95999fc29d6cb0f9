--  SPDX-License-Identifier: GPL-2.0

with Ada.Exceptions;
with Sums;
with System;

package Exercise is
   subtype Long is Long_Integer;

   Gone, Own : exception;

   function Raise_Through (Depth : Long) return Long
     with Export, Convention => C, External_Name => "ada_raise_through";
   function Catch_Own (Number : Long) return Long
     with Export, Convention => C, External_Name => "ada_catch_own";
   function Catch_From_C (How : Long) return Long
     with Export, Convention => C, External_Name => "ada_catch_from_c";
   function Fail_Check (How : Long) return Long
     with Export, Convention => C, External_Name => "ada_fail_check";
   function Overflow (Catches : Long) return Long
     with Export, Convention => C, External_Name => "ada_overflow";
   function Big_Array (Length : Long) return Long
     with Export, Convention => C, External_Name => "ada_big_array";
   function Allocate (Count : Long) return Long
     with Export, Convention => C, External_Name => "ada_allocate";
   function Trace (Text : System.Address; Size : Long) return Long
     with Export, Convention => C, External_Name => "ada_trace";

   function Sum_In_Handler (Count : Long) return Long
     with Export, Convention => C, External_Name => "ada_sum_in_handler";
   function Sum (Count, Fails : Long) return Long renames Sums.Sum;

   Last_Chance_Saw : Integer := 0
     with Export, Convention => C, External_Name => "ada_last_chance_saw";

   procedure Last_Chance (E : Ada.Exceptions.Exception_Occurrence)
     with Export, External_Name => "__gnat_last_chance_handler";
end Exercise;
