--  SPDX-License-Identifier: GPL-2.0
--  The parent of a timing event. Nothing is finalized in this profile.

package System.Event_Root with Pure is

   type Root is abstract tagged limited null record;

   procedure Finalize (Event : in out Root) is null;

end System.Event_Root;
