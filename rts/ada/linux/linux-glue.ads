--  SPDX-License-Identifier: GPL-2.0
--  What the other children of Linux share

with Linux.Devices;
with System;

private package Linux.Glue with Preelaborate is

   --  For a struct that only C reads. All zero is not in use.
   type Room is array (Positive range <>) of Long_Integer
     with Default_Component_Value => 0;

   --  A struct krts_owner
   type Owner is record
      Site, Master : System.Address;
      Device       : Devices.Device;
   end record with Convention => C;

   --  The user's call that is being served
   function Site return System.Address
     with Import, External_Name => "krts_ada_site";
   function Master return System.Address
     with Import, External_Name => "krts_ada_master";

   function Owned_By (Device : Devices.Device) return Owner is
     (Site, Master, Device);

   --  For one that starts with its struct krts_resource
   procedure Remove (Site : System.Address; Resource : in out Room)
     with Import, Convention => C, External_Name => "krts_remove_at";

end Linux.Glue;
