--  SPDX-License-Identifier: GPL-2.0

with Ada.Unchecked_Deallocation;
with Linux.Errors;
with Linux.User.Making;
with System.Storage_Elements; use System.Storage_Elements;

package body Linux.Files is

   type Node_Access is access all Node'Class with Storage_Size => 0;

   --  The start of a struct krts_file
   type Handle is limited record
      Of_Node : Node_Access;
      State   : File_Access;
   end record with Convention => C;

   function On_Open (H : in out Handle) return Errno with Convention => C;

   generic
      Is_Write : Boolean;
   function Transfer
     (H        : Handle;
      Start    : Integer_Address;
      Size     : Storage_Count;
      Position : in out Storage_Count) return Storage_Offset
     with Convention => C;

   function On_Control
     (H : Handle; Code : Interfaces.Unsigned_32; Argument : Integer_Address)
      return Long_Integer with Convention => C;

   function On_Poll (H : Handle) return Integer with Convention => C;
   procedure On_Release (H : Handle) with Convention => C;
   procedure On_Free (H : in out Handle) with Convention => C;

   function On_Open (H : in out Handle) return Errno is
      Error : Errno := Success;
   begin
      H.Of_Node.Open (H.State, Error);
      if Error = Success then
         H.State.Handle := H'Address;
      else
         On_Free (H);
      end if;
      return Error;
   end On_Open;

   --  The kernel has checked that the position and the size fit
   function Transfer
     (H        : Handle;
      Start    : Integer_Address;
      Size     : Storage_Count;
      Position : in out Storage_Count) return Storage_Offset
   is
      pragma Suppress (All_Checks);

      procedure Give (To : in out User.Output; Error : in out Errno);
      procedure Give (To : in out User.Output; Error : in out Errno) is
      begin
         H.State.Read (To, Error);
      end Give;

      procedure Take (From : in out User.Input; Error : in out Errno);
      procedure Take (From : in out User.Input; Error : in out Errno) is
      begin
         H.State.Write (From, Error);
      end Take;

      function Serve_Read is new User.Making.With_Output (Give);
      function Serve_Write is new User.Making.With_Input (Take);

      Result : constant Storage_Offset :=
        (if Is_Write then Serve_Write (Start, Size, Position)
         else Serve_Read (Start, Size, Position));
   begin
      Position := Position + Storage_Offset'Max (Result, 0);
      return Result;
   end Transfer;

   function On_Read is new Transfer (Is_Write => False);
   function On_Write is new Transfer (Is_Write => True);

   function On_Control
     (H : Handle; Code : Interfaces.Unsigned_32; Argument : Integer_Address)
      return Long_Integer
   is
      type Parts is record
         Kind, Number, Size_In, Size_Out : Natural;
      end record with Convention => C;

      procedure Decode (Code : Interfaces.Unsigned_32; Into : out Parts)
        with Import, Convention => C, External_Name => "krts_ada_decode_ioctl";

      P : Parts;

      procedure Action
        (From  : in out User.Input;
         To    : in out User.Output;
         Error : in out Errno);
      procedure Action
        (From  : in out User.Input;
         To    : in out User.Output;
         Error : in out Errno) is
      begin
         H.State.Control ((Character'Val (P.Kind), P.Number,
                           Interfaces.Unsigned_64 (Argument)),
                          From, To, Error);
      end Action;

      function Serve is new User.Making.With_Both (Action);
   begin
      Decode (Code, P);
      return Long_Integer (Serve (Argument, Storage_Count (P.Size_In),
                                  Storage_Count (P.Size_Out)));
   end On_Control;

   function On_Poll (H : Handle) return Integer is
      use Kernel;
      Now : constant Readiness := H.State.Ready;
   begin
      return (if Now.To_Read then EPOLLIN + EPOLLRDNORM else 0)
        + (if Now.To_Write then EPOLLOUT + EPOLLWRNORM else 0);
   end On_Poll;

   procedure On_Release (H : Handle) is
   begin
      H.State.Release;
   end On_Release;

   --  Its work must end before the parts that it may use are finalized
   procedure On_Free (H : in out Handle) is
      procedure Vacate (Start : System.Address; Size : Storage_Count)
        with Import, Convention => C, External_Name => "krts_ada_vacate";
      procedure Free is new Ada.Unchecked_Deallocation
        (File'Class, File_Access);
   begin
      if H.State /= null then
         Vacate (H.State.all'Address, H.State.all'Size / System.Storage_Unit);
         Free (H.State);
      end if;
   end On_Free;

   procedure Read
     (F : in out File; To : in out User.Output; Error : in out Errno)
   is
      pragma Unreferenced (F, To);
   begin
      Error := Errors.EINVAL;
   end Read;

   procedure Write
     (F : in out File; From : in out User.Input; Error : in out Errno)
   is
      pragma Unreferenced (F, From);
   begin
      Error := Errors.EINVAL;
   end Write;

   procedure Control
     (F     : in out File;
      What  : Request;
      From  : in out User.Input;
      To    : in out User.Output;
      Error : in out Errno)
   is
      pragma Unreferenced (F, What, From, To);
   begin
      Error := Errors.ENOTTY;
   end Control;

   function Ready (F : in out File) return Readiness is (True, True);

   function May_Block (F : File'Class) return Boolean is
      function Ask (H : System.Address) return Boolean
        with Import, External_Name => "krts_file_may_block";
   begin
      return Ask (F.Handle);
   end May_Block;

   procedure Create
     (N         : in out Node'Class;
      Name      : String;
      Error     : in out Errno;
      Owner     : Devices.Device := Devices.None;
      Mode      : Permissions := 8#600#;
      Own_Major : Boolean := False)
   is
      --  A struct krts_file_ops
      type Operations is array (1 .. 7) of System.Address;

      function Add
        (Owner : Glue.Owner;
         Room  : in out Glue.Room;
         Name  : String;
         Mode  : Natural;
         Ops   : Operations;
         Data  : System.Address) return Errno
        with Import, Convention => C, External_Name => "krts_node_add";
   begin
      if Error = Success then
         Error := Add (Glue.Owned_By (Owner), N.Room, Name & ASCII.NUL,
                       Natural (Mode)
                       + (if Own_Major then Kernel.KRTS_OWN_MAJOR else 0),
                       (On_Open'Address, On_Read'Address, On_Write'Address,
                        On_Control'Address, On_Poll'Address,
                        On_Release'Address, On_Free'Address),
                       N'Address);
      end if;
   end Create;

   procedure Remove (N : in out Node'Class) is
   begin
      Glue.Remove (Glue.Site, N.Room);
   end Remove;

   procedure Wake_Pollers (N : Node'Class) is
      procedure Wake (Room : Glue.Room)
        with Import, Convention => C, External_Name => "krts_node_wake";
   begin
      Wake (N.Room);
   end Wake_Pollers;

end Linux.Files;
