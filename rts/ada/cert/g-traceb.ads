--  SPDX-License-Identifier: GPL-2.0

package GNAT.Traceback with Pure is
end GNAT.Traceback;
