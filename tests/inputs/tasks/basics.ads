--  SPDX-License-Identifier: GPL-2.0
--  What every profile with tasks can do

package Basics is
   procedure Run;
end Basics;
