--  SPDX-License-Identifier: GPL-2.0

with Acts; use Acts;
with Ada.Finalization;
with Interfaces; use Interfaces;
with System;

package body Rich is
   type Counted (Count : not null access Natural) is
     new Ada.Finalization.Limited_Controlled with null record;

   overriding procedure Finalize (Item : in out Counted);
   overriding procedure Finalize (Item : in out Counted) is
   begin
      Item.Count.all := Item.Count.all + 1;
   end Finalize;

   protected Books with Interrupt_Priority => System.Interrupt_Priority'Last is
      procedure Move (N : Unsigned_32; Were_Even : out Boolean);
      procedure Break (N : Unsigned_32);
   private
      Credit, Debit : Unsigned_32 := 0;
   end Books;

   protected body Books is
      procedure Move (N : Unsigned_32; Were_Even : out Boolean) is
      begin
         Were_Even := Credit = Debit;
         Credit := Credit + N;
         Were_Even := Operate (N, Hardirq) and Were_Even;
         Debit := Debit + N;
      end Move;

      procedure Break (N : Unsigned_32) is
      begin
         Fail (N);
      end Break;
   end Books;

   procedure Fault (N : Unsigned_32; Where : Level) is
   begin
      if Where /= NMI and N mod 2 = 0 then
         Books.Break (N);
      else
         Fail (N);
      end if;
   end Fault;

   function Handled (N : Unsigned_32; Where : Level) return Boolean is
      Count : aliased Natural := 0;
   begin
      declare
         Witness : Counted (Count'Access) with Unreferenced;
      begin
         Fault (N, Where);
      end;
      return False;
   exception
      when Constraint_Error =>
         return Count = 1;
   end Handled;

   function Operate_More (N : Unsigned_32; Where : Level) return Boolean is
      Which    : constant Unsigned_32 := Shift_Right (N, 16) mod 256;
      Is_Right : Boolean := True;
   begin
      if Which = 0 and Where = In_Task then
         delay 0.000_5;
      elsif Which < 12 then
         Is_Right := Handled (N, Where);
      elsif Which < 40 and Where /= NMI then
         Books.Move (N, Is_Right);
      else
         Is_Right := Operate (N, Where);
      end if;
      return Is_Right;
   end Operate_More;

   function Run is new Acts.Run (Operate_More, Fault);

   function Load return Integer is
   begin
      Offer (In_Jorvik, Run'Access);
      return 0;
   end Load;

   procedure Unload is
   begin
      Withdraw (In_Jorvik);
   end Unload;
end Rich;
