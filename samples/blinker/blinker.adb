--  SPDX-License-Identifier: GPL-2.0

with Linux.Attributes.Typed;
with Linux.Errors;
with Linux.GPIO;
with Linux.Locks;
with Linux.Work;

package body Blinker is
   use Linux;

   type Seconds is delta 0.001 digits 5 range 0.02 .. 60.0;

   LED    : GPIO.Line;
   Period : Seconds := 1.0 with Atomic;

   --  A work queue, since setting a line may sleep
   type Toggler is new Work.Item with record
      Is_On : Boolean := False;
   end record;

   overriding procedure Run (W : in out Toggler);

   overriding procedure Run (W : in out Toggler) is
      Error : Errno := Success;
   begin
      W.Is_On := not W.Is_On;
      GPIO.Set (LED, W.Is_On, Error);
      if Error = Success then
         W.Schedule (After => Duration (Period) / 2);
      end if;
   end Run;

   Toggle : Toggler;

   type Chip_Attribute is new Attributes.Attribute with record
      Lock   : Locks.Mutex;
      Label  : String (1 .. 64);
      Length : Natural := 0;
   end record;

   overriding function Show (A : in out Chip_Attribute) return String;
   overriding procedure Store
     (A : in out Chip_Attribute; Text : String; Error : in out Errno);

   overriding function Show (A : in out Chip_Attribute) return String is
   begin
      Locks.Lock (A.Lock);
      return Label : constant String := A.Label (1 .. A.Length) do
         Locks.Unlock (A.Lock);
      end return;
   end Show;

   overriding procedure Store
     (A : in out Chip_Attribute; Text : String; Error : in out Errno)
   is
      Line : constant Integer := Offset;
   begin
      if Text'Length > A.Label'Length or Line < 0 then
         Error := Errors.EINVAL;
         return;
      end if;
      Locks.Lock (A.Lock);
      GPIO.Release (LED);
      GPIO.Request (LED, Text, Line, GPIO.Output_Low, Error);
      A.Length := (if Error = Success then Text'Length else 0);
      A.Label (1 .. Text'Length) := Text;
      Locks.Unlock (A.Lock);
      Toggle.Schedule;
   end Store;

   function Get_Period return Seconds is (Period);

   procedure Set_Period (To : Seconds; Error : in out Errno) is
      pragma Unreferenced (Error);
   begin
      Period := To;
      Toggle.Schedule;
   end Set_Period;

   package Period_File is new Attributes.Typed
     (Seconds, Seconds'Image, Seconds'Value, Get_Period, Set_Period);

   Chip : Chip_Attribute;

   function Load return Errno is
      Error : Errno := Success;
   begin
      Toggle.Create (Error);
      Period_File.Attribute.Create ("period", Error, Writable => True);
      Chip.Create ("chip", Error, Writable => True);
      return Error;
   end Load;

   --  The work has stopped by now, and the line is given back afterwards
   procedure Unload is
      Unused : Errno := Success;
   begin
      GPIO.Set (LED, False, Unused);
   end Unload;
end Blinker;
