--  SPDX-License-Identifier: GPL-2.0

package body Prototypes is
   procedure Tick is
   begin
      Ticks := Ticks + 1;
   end Tick;
end Prototypes;
