--  SPDX-License-Identifier: GPL-2.0
--  GPIO lines. Values are logical: High means active, however the line is
--  wired.

with Linux.Devices;
private with Linux.Glue;
private with Linux.Kernel;

package Linux.GPIO with Preelaborate is

   type Line is limited private;
   type Direction is (Input, Output_Low, Output_High);

   --  Requests the line that the firmware gives the device under this Name.
   --  The device owns it.
   procedure Request
     (L      : in out Line;
      Device : Devices.Device;
      Name   : String;
      As     : Direction;
      Error  : in out Errno);

   --  Requests a line by the label of its chip and its offset there. The
   --  module owns it.
   procedure Request
     (L      : in out Line;
      Chip   : String;
      Offset : Natural;
      As     : Direction;
      Error  : in out Errno);

   --  Releases the line before its owner goes
   procedure Release (L : in out Line);

   --  These give ENODEV for a line that has not been requested, or has been
   --  released. If the line's chip may sleep, a call from atomic context
   --  raises Program_Error.
   procedure Set (L : Line; High : Boolean; Error : in out Errno);
   procedure Get (L : Line; High : out Boolean; Error : in out Errno);

private

   type Line is limited record
      Room : Glue.Room (1 .. Kernel.GPIO_Words);
   end record;

end Linux.GPIO;
