--  SPDX-License-Identifier: GPL-2.0
--  Without propagation there are no occurrences, and a raise is a fault

with System;

package Ada.Exceptions with Preelaborate is

   type Exception_Id is private with Preelaborable_Initialization;
   Null_Id : constant Exception_Id;

   procedure Raise_Exception (E : Exception_Id; Message : String := "")
     with No_Return, Import, External_Name => "krts_ada_raise";

private

   type Exception_Id is access all System.Address;
   Null_Id : constant Exception_Id := null;

end Ada.Exceptions;
