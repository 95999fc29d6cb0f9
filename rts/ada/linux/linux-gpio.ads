--  SPDX-License-Identifier: GPL-2.0
--  GPIO lines. High is active, whatever the wiring.

with Linux.Devices;
private with Linux.Glue;
private with Linux.Kernel;

package Linux.GPIO with Preelaborate is

   type Line is limited private;
   type Direction is (Input, Output_Low, Output_High);

   --  The line that the firmware gives the device for this function
   procedure Request
     (L      : in out Line;
      Device : Devices.Device;
      Name   : String;
      As     : Direction;
      Error  : in out Errno);

   --  For the module, by the label of its chip
   procedure Request
     (L      : in out Line;
      Chip   : String;
      Offset : Natural;
      As     : Direction;
      Error  : in out Errno);

   --  Its owner does this by itself
   procedure Release (L : in out Line);

   --  A line that is not held gives ENODEV. If its chip may sleep, a call from
   --  atomic context is Program_Error.
   procedure Set (L : Line; High : Boolean; Error : in out Errno);
   procedure Get (L : Line; High : out Boolean; Error : in out Errno);

private

   type Line is limited record
      Room : Glue.Room (1 .. Kernel.GPIO_Words);
   end record;

end Linux.GPIO;
