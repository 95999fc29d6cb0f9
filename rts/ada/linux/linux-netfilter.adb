--  SPDX-License-Identifier: GPL-2.0

with Linux.Devices;
with System;

package body Linux.Netfilter is
   use Kernel;

   Verdicts : constant array (Verdict) of Integer := (NF_DROP, NF_ACCEPT);
   Families : constant array (Family) of Integer :=
     (NFPROTO_IPV4, NFPROTO_IPV6);
   Points   : constant array (Point) of Integer :=
     (NF_INET_PRE_ROUTING, NF_INET_LOCAL_IN, NF_INET_FORWARD,
      NF_INET_LOCAL_OUT, NF_INET_POST_ROUTING);

   function Copy
     (P : Packet; Offset : Natural; To : System.Address; Count : Natural)
      return Boolean
     with Import, External_Name => "krts_ada_packet_copy";

   function Read
     (P : Packet; Offset : Natural; Item : out Header) return Boolean
   is
      Bytes : aliased Header with Volatile;
      pragma Warnings (Off, Bytes);
      pragma Warnings (Off, Item);
   begin
      if Copy (P, Offset, Bytes'Address, (Header'Size + 7) / 8)
        and then Bytes'Valid_Scalars
      then
         Item := Bytes;
         return True;
      end if;
      return False;
   end Read;

   function On_Packet (H : in out Hook'Class; P : Packet) return Integer
     with Convention => C;

   function On_Packet (H : in out Hook'Class; P : Packet) return Integer is
     (Verdicts (H.Judge (P)));

   procedure Register
     (H            : in out Hook'Class;
      For_Family   : Family;
      At_Point     : Point;
      When_Stopped : Verdict;
      Error        : in out Errno;
      Priority     : Integer := 0)
   is
      --  A struct krts_hook_settings
      type Settings is record
         Code, Data                            : System.Address;
         Family, Point, Priority, When_Stopped : Integer;
      end record with Convention => C;

      function Add
        (Owner : Glue.Owner; Room : in out Glue.Room; S : Settings)
         return Errno
        with Import, Convention => C, External_Name => "krts_hook_add";
   begin
      if Error = Success then
         Error := Add (Glue.Owned_By (Devices.None), H.Room,
                       (On_Packet'Address, H'Address, Families (For_Family),
                        Points (At_Point), Priority, Verdicts (When_Stopped)));
      end if;
   end Register;

   procedure Unregister (H : in out Hook'Class) is
   begin
      Glue.Remove (Glue.Site, H.Room);
   end Unregister;

end Linux.Netfilter;
