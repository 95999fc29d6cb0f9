--  SPDX-License-Identifier: GPL-2.0
--  The Ada side of ada.c. Its library level holds no function results, so
--  that the suites can start the client again and again.

with System;

package Exercise is
   type Callback is access function (N : Integer) return Integer
     with Convention => C;

   function Recurse (Depth : Integer) return Integer
     with Export, Convention => C, External_Name => "ada_recurse";
   function Local_Array (Length : Long_Integer) return Integer
     with Export, Convention => C, External_Name => "ada_local_array";
   function Fixed_Frame (N : Integer) return Integer
     with Export, Convention => C, External_Name => "ada_fixed_frame";
   function Giant_Frame (N : Integer) return Integer
     with Export, Convention => C, External_Name => "ada_giant_frame";
   function Concatenate (Text : System.Address; Length : Integer)
     return Integer
     with Export, Convention => C, External_Name => "ada_concatenate";

   function Returned (Length : Integer) return Integer
     with Export, Convention => C, External_Name => "ada_returned";
   function Allocate (Length : Integer) return Integer
     with Export, Convention => C, External_Name => "ada_allocate";
   function Commit (Bug : Integer) return Integer
     with Export, Convention => C, External_Name => "ada_commit";
   function Sixteen
     (A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P : Long_Integer)
      return Long_Integer
     with Export, Convention => C, External_Name => "ada_sixteen";

   --  Holds a string on the secondary stack while it calls Pause
   function Hold (Seed : Integer; Pause : Callback) return Integer
     with Export, Convention => C, External_Name => "ada_hold";

   --  A function that is not exported, and fails for 0
   function Reciprocal return Callback
     with Export, Convention => C, External_Name => "ada_reciprocal";

   Last_Line : Integer := 0 with Export, External_Name => "ada_last_line";

   --  How deep the handler recurses
   Handler_Depth : Integer := 0
     with Export, External_Name => "ada_handler_depth";

   procedure Last_Chance (File : System.Address; Line : Integer)
     with Export, Convention => C,
          External_Name => "__gnat_last_chance_handler";
end Exercise;
