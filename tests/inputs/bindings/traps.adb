--  SPDX-License-Identifier: GPL-2.0

with Interfaces; use Interfaces;
with Linux.Atomics;
with Linux.Attributes.Typed;
with Linux.Devices;
with Linux.Drivers;
with Linux.Errors;
with Linux.Files.Device;
with Linux.GPIO;
with Linux.Handlers;
with Linux.Locks; use Linux.Locks;
with Linux.Log;
with Linux.Netfilter;
with Linux.Registers;
with Linux.User;
with Linux.Waits;
with Linux.Work;

package body Traps is
   use Linux;

   type Callback is
     (None, Probe, Remove, Open, Read, Write, Ioctl, Poll, Release, Show,
      Store, Queue, Timer, Interrupt, Hook);

   Trap    : Callback := None with Atomic;
   Visits  : array (Callback) of Atomics.Counter;
   Sleepy  : Mutex;
   Spinner : Spinlock;

   procedure Pass (Here : Callback) is
      May_Sleep : constant Boolean := Here not in Timer | Interrupt | Hook;
   begin
      if May_Sleep then
         Lock (Sleepy);
      end if;
      Lock (Spinner);
      pragma Assert (Here /= Trap);
      Unlock (Spinner);
      if May_Sleep then
         Unlock (Sleepy);
      end if;
      Atomics.Add (Visits (Here), 1);
   end Pass;

   Done : Waits.Completion;

   type Counting is new Files.File with record
      Reads : Natural := 0;
   end record;

   overriding procedure Read
     (F : in out Counting; To : in out User.Output; Error : in out Errno);
   overriding procedure Write
     (F : in out Counting; From : in out User.Input; Error : in out Errno);
   overriding procedure Control
     (F     : in out Counting;
      What  : Files.Request;
      From  : in out User.Input;
      To    : in out User.Output;
      Error : in out Errno);
   overriding function Ready (F : in out Counting) return Files.Readiness;
   overriding procedure Release (F : in out Counting);

   overriding procedure Read
     (F : in out Counting; To : in out User.Output; Error : in out Errno) is
   begin
      Pass (Read);
      F.Reads := F.Reads + 1;
      if F.Reads <= 3 then
         To.Put (F.Reads'Image, Error);
      end if;
   end Read;

   overriding procedure Write
     (F : in out Counting; From : in out User.Input; Error : in out Errno)
   is
      Text : String (1 .. 8);
      Last : Natural;
   begin
      Pass (Write);
      From.Get (Text, Last, Error);
   end Write;

   --  Waits for this many tenths of a second, or with 0 for ever
   overriding procedure Control
     (F     : in out Counting;
      What  : Files.Request;
      From  : in out User.Input;
      To    : in out User.Output;
      Error : in out Errno) is
   begin
      Pass (Ioctl);
      pragma Assert (What.Kind = 'e' and What.Argument = 7);
      Waits.Wait (Done, Error, (if What.Number = 0 then Waits.Forever
                                else Duration (What.Number) / 10));
   end Control;

   overriding function Ready (F : in out Counting) return Files.Readiness is
   begin
      Pass (Poll);
      return (False, False);
   end Ready;

   overriding procedure Release (F : in out Counting) is
   begin
      Pass (Release);
   end Release;

   type Trapped_Node is new Files.Node with null record;
   overriding procedure Open
     (N      : in out Trapped_Node;
      Opened : out Files.File_Access;
      Error  : in out Errno);

   overriding procedure Open
     (N      : in out Trapped_Node;
      Opened : out Files.File_Access;
      Error  : in out Errno) is
   begin
      Pass (Open);
      Opened := new Counting;
   end Open;

   Node : Trapped_Node;
   package Named is new Files.Device (Files.File);

   type Job (Which : Callback) is new Work.Item with null record;
   overriding procedure Run (W : in out Job);

   overriding procedure Run (W : in out Job) is
   begin
      Pass (W.Which);
      Waits.Complete (Done);
   end Run;

   Queued : Job (Queue);
   Timed  : Job (Timer);

   Bar : Registers.Region;
   package Pending is new Registers.Register (Unsigned_32, 16#24#);
   package Raise_IRQ is new Registers.Register (Unsigned_32, 16#60#);
   package Acknowledge is new Registers.Register (Unsigned_32, 16#64#);
   package Beyond is new Registers.Register (Unsigned_32, 2**20);

   type Edu_Handler is new Handlers.Handler with null record;
   overriding function Handle (H : in out Edu_Handler) return Boolean;

   overriding function Handle (H : in out Edu_Handler) return Boolean is
   begin
      if Pending.Read (Bar) = 0 then
         return False;
      end if;
      Acknowledge.Write (Bar, 1);
      Pass (Interrupt);
      Waits.Complete (Done);
      return True;
   end Handle;

   Handler : Edu_Handler;
   Lamp    : GPIO.Line;

   type Any_Driver (Is_PCI : Boolean) is new Drivers.Driver with null record;
   overriding procedure Probe
     (D : in out Any_Driver; Device : Devices.Device; Error : in out Errno);
   overriding procedure Remove
     (D : in out Any_Driver; Device : Devices.Device);

   overriding procedure Probe
     (D : in out Any_Driver; Device : Devices.Device; Error : in out Errno) is
   begin
      if D.Is_PCI then
         Registers.Map (Bar, Device, Error);
         Handler.Attach (Device, Error);
      else
         GPIO.Request (Lamp, Device, "lamp", GPIO.Output_Low, Error);
         Node.Create ("traps", Error, Device, 8#640#, Own_Major => True);
         Queued.Create (Error, Device);
         Timed.Create (Error, Device, Runs_In => Work.Timer);
         Pass (Probe);
      end if;
   end Probe;

   overriding procedure Remove (D : in out Any_Driver; Device : Devices.Device)
   is
   begin
      Pass (Remove);
   end Remove;

   PCI      : Any_Driver (True);
   Platform : Any_Driver (False);

   type Open_Hook is new Netfilter.Hook with null record;
   overriding function Judge
     (H : in out Open_Hook; P : Netfilter.Packet) return Netfilter.Verdict;

   overriding function Judge
     (H : in out Open_Hook; P : Netfilter.Packet) return Netfilter.Verdict is
   begin
      Pass (Hook);
      return Netfilter.Pass;
   end Judge;

   Guard : Open_Hook;

   function Get_Trap return Callback is
   begin
      Pass (Show);
      return Trap;
   end Get_Trap;

   procedure Set_Trap (To : Callback; Error : in out Errno) is
   begin
      Trap := To;
      Pass (Store);
   end Set_Trap;

   package Trap_File is new Attributes.Typed
     (Callback, Callback'Image, Callback'Value, Get_Trap, Set_Trap);

   function Count_Releases return Long_Integer is
     (Atomics.Value (Visits (Release)));

   package Releases is new Attributes.Typed
     (Long_Integer, Long_Integer'Image, Long_Integer'Value, Count_Releases);

   subtype Percent is Integer range 0 .. 100;
   Share : Percent := 0;

   function Get_Share return Percent is (Share);

   procedure Set_Share (To : Percent; Error : in out Errno) is
   begin
      Share := To;
   end Set_Share;

   package Share_File is new Attributes.Typed
     (Percent, Percent'Image, Percent'Value, Get_Share, Set_Share);

   type Orders is new Attributes.Attribute with null record;
   overriding function Show (A : in out Orders) return String is
     ((1 .. 5000 => 'x'));
   overriding procedure Store
     (A : in out Orders; Text : String; Error : in out Errno);

   procedure Use_Stack (Error : in out Errno) is
      Local : Job (Queue);
   begin
      Local.Create (Error);
   end Use_Stack;

   procedure Count_Atomically is
      use Atomics;
      C : Counter;
   begin
      pragma Assert (Add (C, 5) = 5 and then Exchange (C, 7) = 5);
      pragma Assert (not Replace (C, 5, 1) and then Replace (C, 7, -2));
      pragma Assert (Value (C) = -2);
   end Count_Atomically;

   overriding procedure Store
     (A : in out Orders; Text : String; Error : in out Errno)
   is
      Is_Lit : Boolean;
   begin
      if Text = "queue" then
         Queued.Schedule;
      elsif Text = "timer" then
         Timed.Schedule (0.01);
      elsif Text = "cancel" then
         Queued.Schedule (0.5);
         Timed.Schedule (0.5);
         Queued.Cancel;
         Timed.Cancel;
      elsif Text = "later" then
         Queued.Schedule (3600.0);
         Timed.Schedule (3600.0);
      elsif Text = "interrupt" then
         Raise_IRQ.Write (Bar, 1);
      elsif Text = "light" then
         GPIO.Set (Lamp, True, Error);
         GPIO.Get (Lamp, Is_Lit, Error);
         pragma Assert (Is_Lit or Error /= Success);
      elsif Text = "log" then
         Count_Atomically;
         Log.Put (Log.Error, "100%s" & ASCII.LF & "<0>two");
      elsif Text = "beyond" then
         Beyond.Write (Bar, 1);
      elsif Text = "twice" then
         Lock (Sleepy);
         Lock (Sleepy);
      elsif Text = "crossed" then
         Lock (Sleepy);
         Lock (Spinner);
         Unlock (Sleepy);
      elsif Text = "kept" then
         Lock (Spinner);
      elsif Text = "sleep" then
         Lock (Spinner);
         Waits.Sleep (0.01, Error);
      elsif Text = "self" then
         A.Remove;
      elsif Text = "stack" then
         Use_Stack (Error);
      elsif Text'Length >= 5
        and then Text (Text'First .. Text'First + 4) = "name="
      then
         Named.Node.Remove;
         Named.Node.Create (Text (Text'First + 5 .. Text'Last), Error);
      else
         Error := Errors.EINVAL;
      end if;
   end Store;

   Order_File : Orders;

   function Load return Errno is
      Error : Errno := Success;
   begin
      Trap_File.Attribute.Create ("trap", Error, Writable => True);
      Releases.Attribute.Create ("releases", Error);
      Share_File.Attribute.Create
        ("share", Error, Writable => True, Where => Attributes.Debugfs);
      Order_File.Create ("do", Error, Writable => True);
      PCI.Register_PCI ("traps", (1 => (16#1234#, 16#11E8#)), Error);
      Platform.Register_Platform ("traps", Error, Compatible => "krts,traps");
      Guard.Register
        (Netfilter.IPv4, Netfilter.Local_In, Netfilter.Drop, Error);
      return Error;
   end Load;

   --  It would hang if a fault had left either locked
   procedure Unload is
   begin
      Trap := None;
      Pass (Show);
      Log.Put (Log.Info, "unlocked");
   end Unload;
end Traps;
