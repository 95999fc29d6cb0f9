--  SPDX-License-Identifier: GPL-2.0
--  Packet filters. Extend Hook, override Judge, and register an object of your
--  type. It sees only the packets of the initial network namespace.

private with Linux.Glue;
private with Linux.Kernel;

package Linux.Netfilter with Preelaborate is

   --  Offset 0 of a packet is the start of its IP header
   type Packet (<>) is limited private;

   function Length (P : Packet) return Natural
     with Import, External_Name => "krts_ada_packet_length";

   --  Copies a header from the packet. It returns False if the packet is too
   --  short, or if the bytes are not a valid Header.
   generic
      type Header is private;
   function Read
     (P : Packet; Offset : Natural; Item : out Header) return Boolean;

   type Verdict is (Drop, Pass);
   type Hook is abstract tagged limited private;

   --  Is called for each packet. It must not sleep, and it may run on every
   --  CPU at once.
   function Judge (H : in out Hook; P : Packet) return Verdict is abstract;

   type Family is (IPv4, IPv6);
   type Point is (Pre_Routing, Local_In, Forward, Local_Out, Post_Routing);

   --  When_Stopped is the verdict on every packet once a fault has stopped the
   --  module. Among the hooks at one point, a lower Priority goes first.
   procedure Register
     (H            : in out Hook'Class;
      For_Family   : Family;
      At_Point     : Point;
      When_Stopped : Verdict;
      Error        : in out Errno;
      Priority     : Integer := 0);

   --  Unregisters the hook early. Unloading the module does this for you.
   procedure Unregister (H : in out Hook'Class);

private

   --  A struct sk_buff, which only C reads
   type Packet is limited null record;

   type Hook is abstract tagged limited record
      Room : Glue.Room (1 .. Kernel.Hook_Words);
   end record;

end Linux.Netfilter;
