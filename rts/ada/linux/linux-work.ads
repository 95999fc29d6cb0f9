--  SPDX-License-Identifier: GPL-2.0
--  Something to be done later, by a work queue or by a kernel timer

with Linux.Devices;
private with Linux.Glue;
private with Linux.Kernel;

package Linux.Work with Preelaborate is

   type Item is abstract tagged limited private;

   --  It never runs twice at once
   procedure Run (W : in out Item) is abstract;

   --  In a timer's softirq, Run must not sleep
   type Context is (Work_Queue, Timer);

   procedure Create
     (W       : in out Item'Class;
      Error   : in out Errno;
      Owner   : Devices.Device := Devices.None;
      Runs_In : Context := Work_Queue);

   --  In any context but an NMI. It replaces a run that is pending, and does
   --  nothing if the item has been removed.
   procedure Schedule (W : in out Item'Class; After : Duration := 0.0);

   --  A run that has begun goes on
   procedure Cancel (W : in out Item'Class);

   --  Waits for that too. Its owner does this by itself.
   procedure Remove (W : in out Item'Class);

private

   type Item is abstract tagged limited record
      Room : Glue.Room (1 .. Kernel.Work_Words);
   end record;

end Linux.Work;
