--  SPDX-License-Identifier: GPL-2.0

with System;

package body Linux.Work is

   procedure On_Run (W : in out Item'Class) with Convention => C;
   procedure On_Run (W : in out Item'Class) is
   begin
      W.Run;
   end On_Run;

   procedure Create
     (W       : in out Item'Class;
      Error   : in out Errno;
      Owner   : Devices.Device := Devices.None;
      Runs_In : Context := Work_Queue)
   is
      function Add
        (Owner      : Glue.Owner;
         Room       : in out Glue.Room;
         Kind       : Integer;
         Code, Data : System.Address) return Errno
        with Import, Convention => C, External_Name => "krts_work_add";
   begin
      if Error = Success then
         Error := Add (Glue.Owned_By (Owner), W.Room,
                       (if Runs_In = Timer then Kernel.KRTS_IN_SOFTIRQ
                        else Kernel.KRTS_IN_THREAD),
                       On_Run'Address, W'Address);
      end if;
   end Create;

   procedure Schedule (W : in out Item'Class; After : Duration := 0.0) is
      procedure Set
        (Site : System.Address; Room : in out Glue.Room; After : Duration)
        with Import, Convention => C, External_Name => "krts_work_schedule_at";
   begin
      Set (Glue.Site, W.Room, After);
   end Schedule;

   procedure Cancel (W : in out Item'Class) is
   begin
      W.Schedule (Duration'Last);
   end Cancel;

   procedure Remove (W : in out Item'Class) is
   begin
      Glue.Remove (Glue.Site, W.Room);
   end Remove;

end Linux.Work;
