--  SPDX-License-Identifier: GPL-2.0
--  The parent of a timing event, which is cancelled when it is freed

with Ada.Finalization;

package System.Event_Root with Pure is

   subtype Root is Ada.Finalization.Limited_Controlled;

end System.Event_Root;
