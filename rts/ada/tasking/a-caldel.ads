--  SPDX-License-Identifier: GPL-2.0

package Ada.Calendar.Delays is

   procedure Delay_For (D : Duration)
     with Import, External_Name => "krts_ada_delay_for";

   procedure Delay_Until (T : Time);

end Ada.Calendar.Delays;
