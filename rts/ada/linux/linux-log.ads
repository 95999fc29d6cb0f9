--  SPDX-License-Identifier: GPL-2.0
--  Messages for the kernel's log.

package Linux.Log with Preelaborate is

   type Level is (Critical, Error, Warning, Notice, Info, Debug);

   --  Logs Text, with the module's name before each line. It works in any
   --  context.
   procedure Put (At_Level : Level; Text : String);

end Linux.Log;
