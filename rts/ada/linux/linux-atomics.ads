--  SPDX-License-Identifier: GPL-2.0
--  A counter that code in any context may change. It starts at 0, and wraps
--  around. Each change is a full memory barrier.

package Linux.Atomics with Preelaborate is

   type Counter is limited private;

   function Value (C : Counter) return Long_Integer
     with Import, External_Name => "krts_ada_atomic_read";

   procedure Set (C : in out Counter; To : Long_Integer)
     with Import, External_Name => "krts_ada_atomic_exchange";

   procedure Add (C : in out Counter; Amount : Long_Integer)
     with Import, External_Name => "krts_ada_atomic_add";

   --  Adds Amount, and returns the new value
   function Add (C : in out Counter; Amount : Long_Integer) return Long_Integer
     with Import, External_Name => "krts_ada_atomic_add";

   --  Stores To, and returns the old value
   function Exchange
     (C : in out Counter; To : Long_Integer) return Long_Integer
     with Import, External_Name => "krts_ada_atomic_exchange";

   --  Stores To only if the value is Expected, and returns whether it did
   function Replace
     (C : in out Counter; Expected, To : Long_Integer) return Boolean
     with Import, External_Name => "krts_ada_atomic_replace";

private

   type Counter is limited record
      Value : Long_Integer := 0;
   end record;

end Linux.Atomics;
