--  SPDX-License-Identifier: GPL-2.0

with Ada.Containers.Ordered_Maps;
with Ada.Finalization;
with Ada.Unchecked_Deallocation;
with Rows;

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

   procedure Operate (Row, N : Integer) with Inline_Always;
   procedure Operate (Row, N : Integer) is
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
   end Operate;

   package Work_Rows is new Rows (Inputs, Integer, "+", Operate);

   function Batch (Row : Integer) return Integer is
   begin
      Work_Rows.Run (Row);
      return 0;
   end Batch;
begin
   for N in 1 .. 1000 loop
      Map.Insert (N * 7, N);
   end loop;
end Work;
