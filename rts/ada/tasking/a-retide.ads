--  SPDX-License-Identifier: GPL-2.0

package Ada.Real_Time.Delays is

   procedure Delay_Until (T : Time)
     with Import, External_Name => "krts_ada_delay_until";

end Ada.Real_Time.Delays;
