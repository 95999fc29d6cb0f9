--  SPDX-License-Identifier: GPL-2.0
--  The binder makes this unit a part of every library

package System.Standard_Library with Preelaborate is

   type Exception_Data;
   type Exception_Data_Ptr is access all Exception_Data with Storage_Size => 0;

   --  The compiler fills this in by position. It is a struct krts_exception.
   type Exception_Data is record
      Not_Handled_By_Others : aliased Boolean;
      Lang                  : aliased Character;
      Name_Length           : aliased Natural;
      Full_Name             : aliased Address;
      HTable_Ptr            : aliased Exception_Data_Ptr;
      Foreign_Data          : aliased Address;
      Raise_Hook            : aliased Exception_Data_Ptr;
   end record;

end System.Standard_Library;
