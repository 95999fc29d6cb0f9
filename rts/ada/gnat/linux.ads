--  SPDX-License-Identifier: GPL-2.0
--  The parent of what a module can say to the kernel

package Linux is
   pragma Pure;
end Linux;
