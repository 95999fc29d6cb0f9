--  SPDX-License-Identifier: GPL-2.0

with System;

package body Linux.Drivers is

   function On_Probe
     (D : in out Driver'Class; Device : Devices.Device) return Errno
     with Convention => C;

   procedure On_Remove (D : in out Driver'Class; Device : Devices.Device)
     with Convention => C;

   function On_Probe
     (D : in out Driver'Class; Device : Devices.Device) return Errno
   is
      Error : Errno := Success;
   begin
      D.Probe (Device, Error);
      return Error;
   end On_Probe;

   procedure On_Remove (D : in out Driver'Class; Device : Devices.Device) is
   begin
      D.Remove (Device);
   end On_Remove;

   --  A struct krts_driver_ops
   Operations : constant array (1 .. 2) of System.Address :=
     (On_Probe'Address, On_Remove'Address);

   procedure Register_PCI
     (D     : in out Driver'Class;
      Name  : String;
      Ids   : PCI_Ids;
      Error : in out Errno)
   is
      function Table (Ids : PCI_Ids; Count : Natural) return System.Address
        with Import, Convention => C, External_Name => "krts_ada_pci_table";

      function Add
        (Owner          : Glue.Owner;
         Room           : in out Glue.Room;
         Name           : String;
         Ids, Ops, Data : System.Address) return Errno
        with Import, Convention => C, External_Name => "krts_pci_driver_add";
   begin
      if Error = Success then
         Error := Add (Glue.Owned_By (Devices.None), D.Room, Name & ASCII.NUL,
                       Table (Ids, Ids'Length), Operations'Address, D'Address);
      end if;
   end Register_PCI;

   procedure Register_Platform
     (D          : in out Driver'Class;
      Name       : String;
      Error      : in out Errno;
      Compatible : String := "")
   is
      function Add
        (Owner            : Glue.Owner;
         Room             : in out Glue.Room;
         Name, Compatible : String;
         Ops, Data        : System.Address) return Errno
        with Import, Convention => C,
             External_Name => "krts_platform_driver_add";
   begin
      if Error = Success then
         Error := Add (Glue.Owned_By (Devices.None), D.Room, Name & ASCII.NUL,
                       Compatible & ASCII.NUL, Operations'Address, D'Address);
      end if;
   end Register_Platform;

   procedure Unregister (D : in out Driver'Class) is
   begin
      Glue.Remove (Glue.Site, D.Room);
   end Unregister;

end Linux.Drivers;
