--  SPDX-License-Identifier: GPL-2.0
--  Exceptions are never registered, so their data is only an address

package System.Standard_Library with Preelaborate is

   type Exception_Data_Ptr is access all Address;

end System.Standard_Library;
