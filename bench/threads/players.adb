--  SPDX-License-Identifier: GPL-2.0

package body Players is
   use Ada.Real_Time;

   protected type Side is
      entry Wait;
      procedure Signal;
   private
      Is_Signalled : Boolean := False;
   end Side;

   protected body Side is
      entry Wait when Is_Signalled is
      begin
         Is_Signalled := False;
      end Wait;

      procedure Signal is
      begin
         Is_Signalled := True;
      end Signal;
   end Side;

   Near, Far, Go : Side;

   task Partner with Priority => 49;

   task body Partner is
   begin
      loop
         Far.Wait;
         Near.Signal;
      end loop;
   end Partner;

   task Player with Priority => 49;

   task body Player is
      procedure Measure
        with Import, Convention => C, External_Name => "measure_ada";
   begin
      Go.Wait;
      Measure;
   end Player;

   procedure Start is
   begin
      Go.Signal;
   end Start;

   function Rally (Rounds : Natural) return Integer is
   begin
      for Round in 1 .. Rounds loop
         Far.Signal;
         Near.Wait;
      end loop;
      return 0;
   end Rally;

   function Lateness (Due : Time) return Time_Span is
   begin
      delay until Due;
      return Clock - Due;
   end Lateness;
end Players;
