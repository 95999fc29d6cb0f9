--  SPDX-License-Identifier: GPL-2.0
--  The compiler names this for each task. pragma Task_Info has no meaning.

package System.Task_Info with Preelaborate is

   type Task_Info_Type is range 0 .. 0 with Size => 32;
   Unspecified_Task_Info : constant Task_Info_Type := 0;

end System.Task_Info;
