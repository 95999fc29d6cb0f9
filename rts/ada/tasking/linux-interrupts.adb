--  SPDX-License-Identifier: GPL-2.0

package body Linux.Interrupts is

   procedure Connect
     (Line   : Ada.Interrupts.Names.Line;
      Device : Devices.Device;
      Error  : in out Errno;
      Index  : Natural := 0)
   is
      function Attach
        (Line   : Ada.Interrupts.Names.Line;
         Device : Devices.Device;
         Index  : Natural) return Errno
        with Import, External_Name => "krts_ada_connect_device";
   begin
      if Error = Success then
         Error := Attach (Line, Device, Index);
      end if;
   end Connect;

end Linux.Interrupts;
