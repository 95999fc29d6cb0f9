--  SPDX-License-Identifier: GPL-2.0
--  What the installed Ada.Real_Time needs

package System.Task_Primitives.Operations with Preelaborate is

   function Monotonic_Clock return Duration
     with Import, External_Name => "krts_ada_monotonic_clock";

   function RT_Resolution return Duration
     with Import, External_Name => "krts_ada_clock_resolution";

end System.Task_Primitives.Operations;
