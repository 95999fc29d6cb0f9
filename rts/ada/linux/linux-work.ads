--  SPDX-License-Identifier: GPL-2.0
--  A work item is something to be done later, by a work queue or by a kernel
--  timer. Extend Item, override Run, and then Create and Schedule an object of
--  your type.

with Linux.Devices;
private with Linux.Glue;
private with Linux.Kernel;

package Linux.Work with Preelaborate is

   type Item is abstract tagged limited private;

   --  Does the work. Two calls of it for one item never overlap.
   procedure Run (W : in out Item) is abstract;

   --  With Timer, Run is called in a softirq, and must not sleep
   type Context is (Work_Queue, Timer);

   --  Makes the item ready to be scheduled. It lasts until its owner is
   --  unbound or unloaded.
   procedure Create
     (W       : in out Item'Class;
      Error   : in out Errno;
      Owner   : Devices.Device := Devices.None;
      Runs_In : Context := Work_Queue);

   --  Has Run called once, in place of any call that is pending. It does
   --  nothing if the item has been removed. It works in any context but an
   --  NMI.
   procedure Schedule (W : in out Item'Class; After : Duration := 0.0);

   --  Cancels a pending call of Run. A call that has begun goes on.
   procedure Cancel (W : in out Item'Class);

   --  Removes the item before its owner goes, and waits until any call of Run
   --  has returned
   procedure Remove (W : in out Item'Class);

private

   type Item is abstract tagged limited record
      Room : Glue.Room (1 .. Kernel.Work_Words);
   end record;

end Linux.Work;
