--  SPDX-License-Identifier: GPL-2.0

with Ada.Interrupts.Names;
with Hardware; use Hardware;
with Interfaces; use Interfaces;
with Linux.Attributes.Typed;
with Linux.Devices;
with Linux.DMA;
with Linux.Drivers;
with Linux.Errors; use Linux.Errors;
with Linux.Files.Device;
with Linux.Interrupts;
with Linux.Locks;
with Linux.Log;
with Linux.Registers;
with Linux.User;
with Linux.Waits;
with System.Storage_Elements; use System.Storage_Elements;

package body Edu is
   use Linux;

   Capacity : constant := 4096;
   subtype Page is Storage_Array (0 .. Capacity - 1);

   type Pages is record
      Going, Back : Page;
   end record;

   package Memory is new DMA (Pages);
   Shared : Memory.Buffer;

   --  The device refuses a transfer of its whole buffer
   subtype Piece is Storage_Count range 256 .. Capacity / 2;

   --  The lock covers the engines and the pages
   Lock       : Locks.Mutex;
   Arrival    : Waits.Wait_Queue;
   Length     : Storage_Count := 0 with Atomic;
   Piece_Size : Piece := Piece'Last with Atomic;

   function Has_Data return Boolean is (Length > 0);

   type Edu_File is new Files.File with null record;

   overriding procedure Read
     (F : in out Edu_File; To : in out User.Output; Error : in out Errno);
   overriding procedure Write
     (F : in out Edu_File; From : in out User.Input; Error : in out Errno);
   overriding procedure Control
     (F     : in out Edu_File;
      What  : Files.Request;
      From  : in out User.Input;
      To    : in out User.Output;
      Error : in out Errno);
   overriding function Ready (F : in out Edu_File) return Files.Readiness is
     (To_Read => Has_Data, To_Write => True);

   package Dev is new Files.Device (Edu_File);

   overriding procedure Read
     (F : in out Edu_File; To : in out User.Output; Error : in out Errno) is
   begin
      if not Has_Data then
         Error := (if F.May_Block then Success else EAGAIN);
         Waits.Wait (Arrival, Has_Data'Access, Error);
      end if;
      Locks.Lock (Lock);
      To.Put (Memory.Data (Shared).Back (To.Position .. Length - 1), Error);
      Locks.Unlock (Lock);
   end Read;

   procedure Round_Trip (Count : Storage_Count) is
      Base : constant Unsigned_64 := Memory.Bus_Address (Shared);
      Done : Storage_Count := 0;
      Size : Storage_Count;
   begin
      while Done < Count loop
         Size := Storage_Count'Min (Count - Done, Piece_Size);
         for Way in Direction loop
            Engine.Transfer
              (Way, Base + Direction'Pos (Way) * Capacity + Unsigned_64 (Done),
               Unsigned_64 (Size));
            Engine.Await;
         end loop;
         Done := Done + Size;
      end loop;
   end Round_Trip;

   --  A caller that was killed may have left an engine running
   overriding procedure Write
     (F : in out Edu_File; From : in out User.Input; Error : in out Errno)
   is
      Last : Storage_Offset;
   begin
      Locks.Lock (Lock);
      Engine.Await;
      From.Get (Memory.Data (Shared).Going, Last, Error);
      if Error = Success then
         Round_Trip (Last + 1);
         Length := Last + 1;
      end if;
      Locks.Unlock (Lock);
      Waits.Wake_All (Arrival);
      Dev.Node.Wake_Pollers;
   end Write;

   overriding procedure Control
     (F     : in out Edu_File;
      What  : Files.Request;
      From  : in out User.Input;
      To    : in out User.Output;
      Error : in out Errno)
   is
      --  13! has more than 32 bits
      subtype Argument is Unsigned_32 range 0 .. 12;
      procedure Get is new User.Get_Item (Argument);
      procedure Put is new User.Put_Item (Unsigned_32);

      N : Argument := 0;
   begin
      if What.Kind /= 'e' or What.Number /= 1 then
         Error := ENOTTY;
      end if;
      Get (From, N, Error);
      if Error = Success then
         Locks.Lock (Lock);
         Engine.Await;
         Engine.Compute (N);
         Engine.Await;
         Put (To, Factorial.Read (Bar), Error);
         Locks.Unlock (Lock);
      end if;
   end Control;

   function Get_Piece return Piece is (Piece_Size);

   procedure Set_Piece (Size : Piece; Error : in out Errno) is
      pragma Unreferenced (Error);
   begin
      Piece_Size := Size;
   end Set_Piece;

   package Piece_File is new Attributes.Typed
     (Piece, Piece'Image, Piece'Value, Get_Piece, Set_Piece);

   type Edu_Driver is new Drivers.Driver with null record;

   overriding procedure Probe
     (D : in out Edu_Driver; Device : Devices.Device; Error : in out Errno);

   overriding procedure Probe
     (D : in out Edu_Driver; Device : Devices.Device; Error : in out Errno)
   is
      Found : Identity;
   begin
      Registers.Map (Bar, Device, Error);
      --  A transfer that the last driver began must not reach memory
      while Error = Success and then Is_Busy loop
         Waits.Sleep (0.01, Error);
      end loop;
      if Error /= Success then
         return;
      end if;

      Found := Identification.Read (Bar);
      Log.Put (Log.Info, Devices.Name (Device) & " has version"
               & Found.Major'Image & Found.Minor'Image);
      Engine.Reset;
      Length := 0;
      Memory.Allocate (Shared, Device, DMA_Bits, Error);
      Interrupts.Connect (Ada.Interrupts.Names.Line_1, Device, Error);
      Piece_File.Attribute.Create ("piece", Error, Device, Writable => True);
      Dev.Node.Create ("edu", Error, Device);
   end Probe;

   Driver : Edu_Driver;

   function Load return Errno is
      Error : Errno :=
        (if DMA_Bits in Memory.Bit_Count then Success else EINVAL);
   begin
      Driver.Register_PCI ("edu", (1 => (16#1234#, 16#11E8#)), Error);
      return Error;
   end Load;
end Edu;
