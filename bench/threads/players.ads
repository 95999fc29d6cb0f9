--  SPDX-License-Identifier: GPL-2.0

with Ada.Real_Time;

package Players is
   --  Has a task call measure_ada(), which calls the other two
   procedure Start
     with Export, Convention => C, External_Name => "players_start";

   --  Each round is two hand-offs
   function Rally (Rounds : Natural) return Integer
     with Export, Convention => C, External_Name => "players_rally";

   function Lateness (Due : Ada.Real_Time.Time) return Ada.Real_Time.Time_Span
     with Export, Convention => C, External_Name => "players_lateness";
end Players;
