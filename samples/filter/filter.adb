--  SPDX-License-Identifier: GPL-2.0

with Interfaces; use Interfaces;
with Linux.Atomics;
with Linux.Attributes.Typed;
with Linux.Netfilter; use Linux.Netfilter;
with System; use System;

package body Filter is
   use Linux;

   TCP : constant := 6;
   UDP : constant := 17;

   type Nibble is mod 2**4;

   --  Fragments have been put together again by the time of Local_In
   type IP_Header is record
      Words    : Nibble;
      Protocol : Unsigned_8;
   end record with Bit_Order => High_Order_First,
                   Scalar_Storage_Order => High_Order_First;
   for IP_Header use record
      Words    at 0 range 4 .. 7;
      Protocol at 9 range 0 .. 7;
   end record;

   --  Not modular, so that the attribute refuses what is out of range
   type Port is range 0 .. 2**16 - 1 with Size => 16;

   type Ports is record
      Source, Target : Port;
   end record with Bit_Order => High_Order_First,
                   Scalar_Storage_Order => High_Order_First;
   for Ports use record
      Source at 0 range 0 .. 15;
      Target at 2 range 0 .. 15;
   end record;

   function Read is new Netfilter.Read (IP_Header);
   function Read is new Netfilter.Read (Ports);

   Blocked : Port := 0 with Atomic;
   Dropped : Atomics.Counter;

   type Port_Hook is new Hook with null record;

   overriding function Judge (H : in out Port_Hook; P : Packet) return Verdict;

   overriding function Judge (H : in out Port_Hook; P : Packet) return Verdict
   is
      Closed : constant Port := Blocked;
      Header : IP_Header;
      Ends   : Ports;
   begin
      if Closed /= 0
        and then Read (P, 0, Header)
        and then Header.Protocol in TCP | UDP
        and then Read (P, 4 * Natural (Header.Words), Ends)
        and then Ends.Target = Closed
      then
         Atomics.Add (Dropped, 1);
         return Drop;
      end if;
      return Pass;
   end Judge;

   function Get_Port return Port is (Blocked);
   function Get_Dropped return Long_Integer is (Atomics.Value (Dropped));

   procedure Set_Port (To : Port; Error : in out Errno) is
      pragma Unreferenced (Error);
   begin
      Blocked := To;
   end Set_Port;

   package Port_File is new Attributes.Typed
     (Port, Port'Image, Port'Value, Get_Port, Set_Port);
   package Dropped_File is new Attributes.Typed
     (Long_Integer, Long_Integer'Image, Long_Integer'Value, Get_Dropped);

   Guard : Port_Hook;

   function Load return Errno is
      Error : Errno := Success;
   begin
      Port_File.Attribute.Create ("port", Error, Writable => True);
      Dropped_File.Attribute.Create ("dropped", Error);
      Guard.Register (IPv4, Local_In, When_Stopped => Drop, Error => Error);
      return Error;
   end Load;
end Filter;
