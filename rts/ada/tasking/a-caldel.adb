--  SPDX-License-Identifier: GPL-2.0

package body Ada.Calendar.Delays is

   procedure Delay_Until (T : Time) is
      procedure Until_Date (Since_1970 : Duration)
        with Import, External_Name => "krts_ada_delay_until_date";
   begin
      Until_Date (Delay_Operations.To_Duration (T));
   end Delay_Until;

end Ada.Calendar.Delays;
