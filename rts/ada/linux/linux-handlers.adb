--  SPDX-License-Identifier: GPL-2.0

with System;

package body Linux.Handlers is

   function On_Interrupt (H : in out Handler'Class) return Integer
     with Convention => C;

   function On_Interrupt (H : in out Handler'Class) return Integer is
     (if H.Handle then Kernel.IRQ_HANDLED else Kernel.IRQ_NONE);

   procedure Attach
     (H      : in out Handler'Class;
      Device : Devices.Device;
      Error  : in out Errno;
      Index  : Natural := 0)
   is
      function Add
        (Owner      : Glue.Owner;
         Room       : in out Glue.Room;
         Index      : Natural;
         Code, Data : System.Address) return Errno
        with Import, Convention => C, External_Name => "krts_ada_attach_plain";
   begin
      if Error = Success then
         Error := Add (Glue.Owned_By (Device), H.Room, Index,
                       On_Interrupt'Address, H'Address);
      end if;
   end Attach;

end Linux.Handlers;
