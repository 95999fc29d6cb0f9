--  SPDX-License-Identifier: GPL-2.0
--  Pools need finalization. With none here, the compiler builds limited
--  results in place without them.

package System.Storage_Pools with Preelaborate is
end System.Storage_Pools;
