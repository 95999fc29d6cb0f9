--  SPDX-License-Identifier: GPL-2.0

with Linux.Errors;

package body Linux.GPIO is

   Flags : constant array (Direction) of Integer :=
     (Kernel.GPIOD_IN, Kernel.GPIOD_OUT_LOW, Kernel.GPIOD_OUT_HIGH);

   function Add
     (Owner         : Glue.Owner;
      L             : in out Line;
      Name          : String;
      Offset, Flags : Integer) return Errno
     with Import, Convention => C, External_Name => "krts_ada_request_gpio";

   function Use_Line (L : Line; Level : Integer) return Integer
     with Import, External_Name => "krts_ada_use_gpio";

   procedure Request
     (L      : in out Line;
      Device : Devices.Device;
      Name   : String;
      As     : Direction;
      Error  : in out Errno) is
   begin
      if Error = Success then
         Error :=
           Add (Glue.Owned_By (Device), L, Name & ASCII.NUL, -1, Flags (As));
      end if;
   end Request;

   procedure Request
     (L      : in out Line;
      Chip   : String;
      Offset : Natural;
      As     : Direction;
      Error  : in out Errno) is
   begin
      if Error = Success then
         Error := (if Offset >= 2**16 - 1 or Chip'Length > 255
                   then Errors.EINVAL
                   else Add (Glue.Owned_By (Devices.None), L, Chip & ASCII.NUL,
                             Offset, Flags (As)));
      end if;
   end Request;

   procedure Release (L : in out Line) is
   begin
      Glue.Remove (Glue.Site, L.Room);
   end Release;

   procedure Set (L : Line; High : Boolean; Error : in out Errno) is
   begin
      if Error = Success then
         Error := Use_Line (L, Boolean'Pos (High));
      end if;
   end Set;

   procedure Get (L : Line; High : out Boolean; Error : in out Errno) is
      Level : constant Integer :=
        (if Error = Success then Use_Line (L, -1) else Error);
   begin
      High := Level > 0;
      Error := Integer'Min (Level, Success);
   end Get;

end Linux.GPIO;
