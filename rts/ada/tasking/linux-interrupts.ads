--  SPDX-License-Identifier: GPL-2.0
--  A protected handler must name its interrupt when it is elaborated, but a
--  driver learns the number only when it probes. So the handler names a line
--  of Ada.Interrupts.Names, and this package connects that line to the
--  interrupt.

with Ada.Interrupts.Names;
with Linux.Devices;

package Linux.Interrupts is

   --  Connects Line to the interrupt with this number, and returns 0 or a
   --  negative errno. It may sleep. A line that has no handler raises
   --  Program_Error.
   function Connect
     (Line   : Ada.Interrupts.Names.Line;
      IRQ    : Natural;
      Shared : Boolean := False) return Integer
     with Import, External_Name => "krts_ada_connect_line";

   --  Connects Line to one of a device's interrupts, until the device is
   --  unbound
   procedure Connect
     (Line   : Ada.Interrupts.Names.Line;
      Device : Devices.Device;
      Error  : in out Errno;
      Index  : Natural := 0);

   --  Disconnects Line, and waits until its handler has returned. Unloading
   --  the module does this for you.
   procedure Disconnect (Line : Ada.Interrupts.Names.Line)
     with Import, External_Name => "krts_ada_disconnect_line";

end Linux.Interrupts;
