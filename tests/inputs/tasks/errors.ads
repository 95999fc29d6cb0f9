--  SPDX-License-Identifier: GPL-2.0
--  What the profiles with propagation raise, and that no lock is left behind

package Errors is
   procedure Run (Has_Queues : Boolean);
end Errors;
