--  SPDX-License-Identifier: GPL-2.0
--  For the profiles with propagation. The build puts their restrictions
--  first. The compiler reads those and the flags at the end as text.

package System with Pure, No_Elaboration_Code_All is

   type Name is (Krts);
   System_Name : constant Name := Krts;

   Storage_Unit : constant := 8;
   Word_Size    : constant := 64;
   Memory_Size  : constant := 2**Word_Size;

   Max_Int               : constant := 2**127 - 1;
   Min_Int               : constant := -Max_Int - 1;
   Max_Binary_Modulus    : constant := 2**128;
   Max_Nonbinary_Modulus : constant := 2**32 - 1;
   Max_Mantissa          : constant := 127;
   Fine_Delta            : constant := 2.0**(-Max_Mantissa);
   Max_Digits            : constant := 15;
   Max_Base_Digits       : constant := Max_Digits;
   Tick                  : constant := 1.0E-9;

   type Address is private with Preelaborable_Initialization;
   Null_Address : constant Address;

   function "=" (Left, Right : Address) return Boolean
     with Import, Convention => Intrinsic;
   function "<" (Left, Right : Address) return Boolean
     with Import, Convention => Intrinsic;
   function "<=" (Left, Right : Address) return Boolean
     with Import, Convention => Intrinsic;
   function ">" (Left, Right : Address) return Boolean
     with Import, Convention => Intrinsic;
   function ">=" (Left, Right : Address) return Boolean
     with Import, Convention => Intrinsic;

   type Bit_Order is (High_Order_First, Low_Order_First);
   Default_Bit_Order : constant Bit_Order :=
     Bit_Order'Val (Standard'Default_Bit_Order);

   subtype Any_Priority is Integer range 0 .. 98;
   subtype Priority is Any_Priority range 0 .. 97;
   subtype Interrupt_Priority is Any_Priority range 98 .. 98;

   Max_Priority           : constant Positive := Priority'Last;
   Max_Interrupt_Priority : constant Positive := Interrupt_Priority'Last;
   Default_Priority       : constant Priority := Priority'Last / 2;

private

   type Address is mod Memory_Size;
   Null_Address : constant Address := 0;

   --  A module has no process around it. The binder finalizes library-level
   --  objects only for a run-time system that is not called configurable.
   Command_Line_Args         : constant Boolean := False;
   Configurable_Run_Time     : constant Boolean := False;
   Exit_Status_Supported     : constant Boolean := False;
   Suppress_Standard_Library : constant Boolean := False;
   Use_Ada_Main_Program_Name : constant Boolean := False;

   --  The build adds stack checks of its own, and allows no trampolines
   Always_Compatible_Rep     : constant Boolean := False;
   Preallocated_Stacks       : constant Boolean := False;
   Stack_Check_Default       : constant Boolean := False;
   Stack_Check_Limits        : constant Boolean := False;
   Stack_Check_Probes        : constant Boolean := True;

   --  What the machine and GCC can do
   Backend_Divide_Checks     : constant Boolean := False;
   Backend_Overflow_Checks   : constant Boolean := True;
   Denorm                    : constant Boolean := True;
   Duration_32_Bits          : constant Boolean := False;
   Frontend_Exceptions       : constant Boolean := False;
   Machine_Overflows         : constant Boolean := False;
   Machine_Rounds            : constant Boolean := True;
   Signed_Zeros              : constant Boolean := True;
   Support_Aggregates        : constant Boolean := True;
   Support_Atomic_Primitives : constant Boolean := True;
   Support_Composite_Assign  : constant Boolean := True;
   Support_Composite_Compare : constant Boolean := True;
   Support_Long_Shifts       : constant Boolean := True;
   ZCX_By_Default            : constant Boolean := True;

end System;
