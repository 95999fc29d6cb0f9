--  SPDX-License-Identifier: GPL-2.0

with Ada.Finalization;
with Ada.Unchecked_Deallocation;
with Linux.Attributes;
with Linux.Devices;
with Linux.DMA;
with Linux.Drivers;
with Linux.Errors;
with Linux.Files.Device;
with Linux.Locks; use Linux.Locks;
with Linux.Log;
with Linux.User;
with Linux.Waits;
with Linux.Work;
with System;

package body Holding is
   use Linux;

   type Tick is new Work.Item with null record;
   overriding procedure Run (W : in out Tick);

   overriding procedure Run (W : in out Tick) is
   begin
      Log.Put (Log.Info, "tick");
   end Run;

   type Bundle is limited record
      Sleepy  : Mutex;
      Spinner : Spinlock;
      Done    : Waits.Completion;
      Timer   : Tick;
   end record;
   type Bundle_Access is access Bundle;
   procedure Free is new Ada.Unchecked_Deallocation (Bundle, Bundle_Access);

   Shared : Bundle_Access := new Bundle;
   Outer  : Mutex;
   Cue    : Waits.Completion;

   --  If its timer is still in use, that gets time to run
   type Slow_To_Go is new Ada.Finalization.Limited_Controlled with record
      Lingers : Boolean := False;
   end record;
   overriding procedure Finalize (S : in out Slow_To_Go);

   overriding procedure Finalize (S : in out Slow_To_Go) is
      Error : Errno := Success;
   begin
      if S.Lingers then
         Waits.Sleep (1.5, Error);
      end if;
   end Finalize;

   type Link;
   type Link_Access is access Link;
   type Link is record
      Next : Link_Access;
      Text : String (1 .. 500);
   end record;
   procedure Free is new Ada.Unchecked_Deallocation (Link, Link_Access);

   type Large is new Files.File with record
      Links     : Link_Access;
      Buffer    : String (1 .. 60_000);
      Timer     : Tick;
      Part      : Slow_To_Go;
      Is_Greedy : Boolean := False;
   end record;

   overriding procedure Release (F : in out Large);
   overriding procedure Write
     (F : in out Large; From : in out User.Input; Error : in out Errno);
   overriding procedure Control
     (F     : in out Large;
      What  : Files.Request;
      From  : in out User.Input;
      To    : in out User.Output;
      Error : in out Errno);

   overriding procedure Write
     (F : in out Large; From : in out User.Input; Error : in out Errno)
   is
      Last : Natural;
   begin
      From.Get (F.Buffer, Last, Error);
      if F.Buffer (1) = 's' then
         for Unused in 1 .. 1_000 loop
            F.Links := new Link'(F.Links, F.Buffer (1 .. 500));
         end loop;
         return;
      end if;
      F.Is_Greedy := F.Buffer (1) = 'g';
      F.Part.Lingers := F.Buffer (1) = 'l';
      F.Timer.Create (Error, Runs_In => Work.Timer);
      F.Timer.Schedule (1.0);
   end Write;

   --  Number 0 waits in the shared object. The others hold its lock while
   --  they wait, and 2 then frees it.
   overriding procedure Control
     (F     : in out Large;
      What  : Files.Request;
      From  : in out User.Input;
      To    : in out User.Output;
      Error : in out Errno)
   is
   begin
      if What.Number = 0 then
         Waits.Wait (Shared.Done, Error);
      else
         Lock (Shared.Sleepy);
         Waits.Wait (Cue, Error);
         Unlock (Shared.Sleepy);
         if What.Number = 2 then
            Free (Shared);
         end if;
      end if;
   end Control;

   overriding procedure Release (F : in out Large) is
      type Text_Access is access String;
      Too_Much : Text_Access;
      First    : Link_Access;
   begin
      while F.Links /= null loop
         First := F.Links;
         F.Links := First.Next;
         Free (First);
      end loop;
      if F.Is_Greedy then
         Too_Much := new String (1 .. 2**30 + 1);
         Too_Much (1) := ' ';
      end if;
   end Release;

   package Device_File is new Files.Device (Large);

   package Pages is new DMA (Long_Integer);
   type State is limited record
      Page : Pages.Buffer;
   end record;
   type State_Access is access State;
   procedure Free is new Ada.Unchecked_Deallocation (State, State_Access);

   type Driver is new Drivers.Driver with record
      Bound : State_Access;
   end record;
   overriding procedure Probe
     (D : in out Driver; Device : Devices.Device; Error : in out Errno);
   overriding procedure Remove (D : in out Driver; Device : Devices.Device);

   overriding procedure Probe
     (D : in out Driver; Device : Devices.Device; Error : in out Errno)
   is
      procedure Watch (Memory : System.Address)
        with Import, External_Name => "rig_watch";
   begin
      D.Bound := new State;
      Pages.Allocate (D.Bound.Page, Device, 32, Error);
      Watch (Pages.Data (D.Bound.Page).all'Address);
   end Probe;

   overriding procedure Remove (D : in out Driver; Device : Devices.Device) is
      Slept, Waited : Errno := Success;
      Never         : Waits.Completion;
   begin
      Waits.Sleep (0.05, Slept);
      Waits.Wait (Never, Waited, 0.05);
      Log.Put (Log.Info, "removed" & Slept'Image & " " & Waited'Image);
      Free (D.Bound);
   end Remove;

   procedure Lock_Local (Raises : Boolean) with No_Inline;
   procedure Lock_Local (Raises : Boolean) is
      Local : Bundle;
   begin
      Lock (Local.Sleepy);
      Lock (Local.Spinner);
      if Raises then
         raise Constraint_Error;
      end if;
      Unlock (Local.Spinner);
      Unlock (Local.Sleepy);
   end Lock_Local;

   procedure Overwrite_Stack with No_Inline;
   procedure Overwrite_Stack is
      Junk : String (1 .. 2_000) with Volatile;
   begin
      Junk := (others => 'j');
   end Overwrite_Stack;

   procedure Abandon_Local is
   begin
      Lock_Local (Raises => True);
   exception
      when Constraint_Error =>
         Overwrite_Stack;
   end Abandon_Local;

   type Orders is new Attributes.Attribute with null record;
   overriding function Show (A : in out Orders) return String is ("");
   overriding procedure Store
     (A : in out Orders; Text : String; Error : in out Errno);

   overriding procedure Store
     (A : in out Orders; Text : String; Error : in out Errno)
   is
      procedure Oops with Import, External_Name => "rig_oops";
   begin
      if Text = "free" then
         Free (Shared);
         Shared := new Bundle;
      elsif Text = "cue" then
         Waits.Complete (Cue);
      elsif Text = "timer" then
         Shared.Timer.Create (Error, Runs_In => Work.Timer);
         Shared.Timer.Schedule (2.0);
      elsif Text = "mutex" then
         Lock (Shared.Sleepy);
         Free (Shared);
      elsif Text = "spinlock" then
         Lock (Shared.Spinner);
         Free (Shared);
      elsif Text = "under" then
         Lock (Outer);
         Free (Shared);
      elsif Text = "local" then
         Lock_Local (Raises => False);
         Lock_Local (Raises => False);
      elsif Text = "abandon" then
         Abandon_Local;
      elsif Text = "die" then
         Lock (Outer);
         Lock (Shared.Spinner);
         Oops;
      else
         Error := Errors.EINVAL;
      end if;
   end Store;

   Order_File : Orders;
   Platform   : Driver;

   function Load return Errno is
      Error : Errno := Success;
   begin
      Device_File.Node.Create ("holder", Error, Mode => 8#666#);
      Order_File.Create ("do", Error, Writable => True);
      Platform.Register_Platform ("holder", Error);
      return Error;
   end Load;

   --  It would hang if either were left locked
   procedure Unload is
      Error : Errno := Success;
   begin
      Lock (Outer);
      Lock (Shared.Spinner);
      Unlock (Shared.Spinner);
      Unlock (Outer);
      Waits.Sleep (0.01, Error);
      Log.Put (Log.Info, "unloaded" & Error'Image);
   end Unload;
end Holding;
