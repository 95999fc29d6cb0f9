--  SPDX-License-Identifier: GPL-2.0
--  Joins a protected handler to an interrupt whose number comes at probe time

with Ada.Interrupts.Names;
with Linux.Devices;

package Linux.Interrupts is

   --  Returns 0 or a negative errno. It may sleep. A line with no handler is
   --  Program_Error.
   function Connect
     (Line   : Ada.Interrupts.Names.Line;
      IRQ    : Natural;
      Shared : Boolean := False) return Integer
     with Import, External_Name => "krts_ada_connect_line";

   --  To one of a device's interrupts, until the device is unbound
   procedure Connect
     (Line   : Ada.Interrupts.Names.Line;
      Device : Devices.Device;
      Error  : in out Errno;
      Index  : Natural := 0);

   --  Waits until the handler has returned. Unloading does this by itself.
   procedure Disconnect (Line : Ada.Interrupts.Names.Line)
     with Import, External_Name => "krts_ada_disconnect_line";

end Linux.Interrupts;
