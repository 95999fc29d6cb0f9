--  SPDX-License-Identifier: GPL-2.0

with System.Standard_Library;

package System.Exception_Table with Preelaborate is

   procedure Register_Exception (X : Standard_Library.Exception_Data_Ptr)
     with Import, External_Name => "krts_ada_register_exception";

end System.Exception_Table;
