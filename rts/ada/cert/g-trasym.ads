--  SPDX-License-Identifier: GPL-2.0

with Ada.Exceptions;

package GNAT.Traceback.Symbolic is

   --  A line for each call that the exception has left, innermost first
   function Symbolic_Traceback
     (E : Ada.Exceptions.Exception_Occurrence) return String
     with Import, External_Name => "krts_ada_exception_traceback";

end GNAT.Traceback.Symbolic;
