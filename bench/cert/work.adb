--  SPDX-License-Identifier: GPL-2.0

with Ada.Containers.Ordered_Maps;
with Ada.Finalization;
with Ada.Unchecked_Deallocation;

package body Work is
   Failure : exception;
   Sink    : Integer := 0 with Volatile;
   Length  : Natural := 32 with Volatile;
   Words   : constant String (1 .. 64) := (others => 'w');

   type Counted is new Ada.Finalization.Limited_Controlled with null record;
   overriding procedure Finalize (Item : in out Counted);
   overriding procedure Finalize (Item : in out Counted) is
   begin
      Sink := 1;
   end Finalize;

   type Pointer is access Counted;
   procedure Free is new Ada.Unchecked_Deallocation (Counted, Pointer);

   package Maps is new Ada.Containers.Ordered_Maps (Integer, Integer);
   Map : Maps.Map;

   --  Raises from that many frames down, unless it is none
   procedure Descend (Frames : Natural);
   pragma Machine_Attribute (Descend, "noipa");
   procedure Descend (Frames : Natural) is
   begin
      if Frames = 1 then
         raise Failure;
      elsif Frames > 1 then
         Descend (Frames - 1);
      end if;
      Sink := Frames;
   end Descend;

   procedure Descend_Holding (Frames : Positive);
   pragma Machine_Attribute (Descend_Holding, "noipa");
   procedure Descend_Holding (Frames : Positive) is
      Item : Counted;
   begin
      if Frames = 1 then
         raise Failure;
      end if;
      Descend_Holding (Frames - 1);
   end Descend_Holding;

   function Text return String;
   pragma Machine_Attribute (Text, "noipa");
   function Text return String is (Words (1 .. Length));

   generic
      Row : Integer;
   procedure Apply;

   procedure Apply is
      procedure Once (N : Integer) with No_Inline;
      procedure Once (N : Integer) is
         Item : Pointer;
      begin
         case Row is
            when 1 => Descend (1);
            when 2 => Descend (10);
            when 3 => Sink := Positive (Length - 100);
            when 4 => Descend_Holding (3);
            when 5 => Descend (0);
            when 6 => Sink := Text'Length;
            when 7 =>
               Item := new Counted;
               Free (Item);
            when 8 =>
               Map.Insert (N * 7 + 1, N);
               Map.Delete (N * 7 + 1);
            when others => Sink := N;
         end case;
      exception
         when Failure | Constraint_Error => Sink := 0;
      end Once;
   begin
      for N in 1 .. Inputs loop
         Once (N);
      end loop;
   end Apply;

   procedure Row_0 is new Apply (0);
   procedure Row_1 is new Apply (1);
   procedure Row_2 is new Apply (2);
   procedure Row_3 is new Apply (3);
   procedure Row_4 is new Apply (4);
   procedure Row_5 is new Apply (5);
   procedure Row_6 is new Apply (6);
   procedure Row_7 is new Apply (7);
   procedure Row_8 is new Apply (8);

   Rows : constant array (0 .. 8) of access procedure :=
     (Row_0'Access, Row_1'Access, Row_2'Access, Row_3'Access,
      Row_4'Access, Row_5'Access, Row_6'Access, Row_7'Access, Row_8'Access);

   function Batch (Row : Integer) return Integer is
   begin
      Rows (Row).all;
      return 0;
   end Batch;
begin
   for N in 1 .. 1000 loop
      Map.Insert (N * 7, N);
   end loop;
end Work;
