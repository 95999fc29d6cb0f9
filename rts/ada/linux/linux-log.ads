--  SPDX-License-Identifier: GPL-2.0

package Linux.Log with Preelaborate is

   type Level is (Critical, Error, Warning, Notice, Info, Debug);

   --  Each line gets the module's name first. Any context may call it.
   procedure Put (At_Level : Level; Text : String);

end Linux.Log;
