--  SPDX-License-Identifier: GPL-2.0
--  Floating point that is live across delays, entries and protected actions

package Floats is
   procedure Run;
end Floats;
