--  SPDX-License-Identifier: GPL-2.0
--  Interrupt handlers for the profiles that have no protected objects

with Linux.Devices;
private with Linux.Glue;
private with Linux.Kernel;

package Linux.Handlers with Preelaborate is

   type Handler is abstract tagged limited private;

   --  Returns whether the interrupt was its device's. It must not sleep.
   function Handle (H : in out Handler) return Boolean is abstract;

   --  Until the device is unbound. The line may be shared.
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
