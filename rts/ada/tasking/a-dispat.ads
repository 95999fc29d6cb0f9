--  SPDX-License-Identifier: GPL-2.0

package Ada.Dispatching with Preelaborate is

   procedure Yield with Import, External_Name => "krts_ada_yield";

   Dispatching_Policy_Error : exception;

end Ada.Dispatching;
