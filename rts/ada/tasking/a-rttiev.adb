--  SPDX-License-Identifier: GPL-2.0

package body Ada.Real_Time.Timing_Events is

   function Change
     (Event : Timing_Event; At_Time : Time; Handler : Timing_Event_Handler)
      return Boolean
     with Import, External_Name => "krts_ada_event_change";

   procedure Cancel_Handler
     (Event : in out Timing_Event; Cancelled : out Boolean) is
   begin
      Cancelled := Change (Event, Time_First, null);
   end Cancel_Handler;

   function Current_Handler (Event : Timing_Event) return Timing_Event_Handler
   is
      function Read (Event : Timing_Event) return Timing_Event_Handler
        with Import, External_Name => "krts_ada_event_handler";
   begin
      return Read (Event);
   end Current_Handler;

   procedure Set_Handler
     (Event   : in out Timing_Event;
      At_Time : Time;
      Handler : Timing_Event_Handler)
   is
      Unused : constant Boolean := Change (Event, At_Time, Handler);
   begin
      null;
   end Set_Handler;

   procedure Set_Handler
     (Event   : in out Timing_Event;
      In_Time : Time_Span;
      Handler : Timing_Event_Handler) is
   begin
      Set_Handler (Event, Clock + In_Time, Handler);
   end Set_Handler;

   function Time_Of_Event (Event : Timing_Event) return Time is
      function Read (Event : Timing_Event) return Time
        with Import, External_Name => "krts_ada_event_time";
   begin
      return Read (Event);
   end Time_Of_Event;

end Ada.Real_Time.Timing_Events;
