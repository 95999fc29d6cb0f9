--  SPDX-License-Identifier: GPL-2.0

with Linux.Kernel; use Linux.Kernel;

package body Linux.Log is

   Numbers : constant array (Level) of Integer :=
     (LOGLEVEL_CRIT, LOGLEVEL_ERR, LOGLEVEL_WARNING, LOGLEVEL_NOTICE,
      LOGLEVEL_INFO, LOGLEVEL_DEBUG);

   procedure Put (At_Level : Level; Text : String) is
      procedure Emit (Number : Integer; Text : String)
        with Import, External_Name => "krts_ada_log";
   begin
      Emit (Numbers (At_Level), Text);
   end Put;

end Linux.Log;
