--  SPDX-License-Identifier: GPL-2.0
--  Interrupt handlers for the profiles that have no protected objects. Extend
--  Handler, override Handle, and attach an object of your type.

with Linux.Devices;
private with Linux.Glue;
private with Linux.Kernel;

package Linux.Handlers with Preelaborate is

   type Handler is abstract tagged limited private;

   --  Is called for each interrupt, and returns whether that came from its
   --  device. It must not sleep.
   function Handle (H : in out Handler) return Boolean is abstract;

   --  Attaches the handler until the device is unbound. Index chooses among
   --  the device's interrupts. The interrupt may be shared with other devices.
   procedure Attach
     (H      : in out Handler'Class;
      Device : Devices.Device;
      Error  : in out Errno;
      Index  : Natural := 0);

private

   type Handler is abstract tagged limited record
      Room : Glue.Room (1 .. Kernel.Interrupt_Words);
   end record;

end Linux.Handlers;
