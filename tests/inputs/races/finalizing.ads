--  SPDX-License-Identifier: GPL-2.0
--  Race, with a task whose finalizer must run, and before the library's

package Finalizing with Elaborate_Body is
end Finalizing;
