--  SPDX-License-Identifier: GPL-2.0

package System.Task_Primitives with Preelaborate is
end System.Task_Primitives;
