--  SPDX-License-Identifier: GPL-2.0

with Ada.Assertions;

package System.Assertions is

   Assert_Failure : exception renames Ada.Assertions.Assertion_Error;

   procedure Raise_Assert_Failure (Msg : String)
     with No_Return, Import, External_Name => "krts_ada_assert_failure";

end System.Assertions;
