--  SPDX-License-Identifier: GPL-2.0

with Linux.Module;
with System;

package Orders is
   --  Makes a task raise before it is active
   Stillborn : Boolean := False
     with Linker_Section => Linux.Module.Boolean_Parameter;

   function Obey (Word : System.Address; Length : Natural) return Integer
     with Export, Convention => C, External_Name => "crew_obey";
end Orders;
