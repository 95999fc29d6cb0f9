--  SPDX-License-Identifier: GPL-2.0

--  What is finalized only at the end
package Lasting is
   procedure Keep (Number : Integer);
end Lasting;
