--  SPDX-License-Identifier: GPL-2.0
--  What only Jorvik allows

package Queues is
   procedure Run;
end Queues;
