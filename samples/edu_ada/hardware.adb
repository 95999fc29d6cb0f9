--  SPDX-License-Identifier: GPL-2.0

package body Hardware is
   Own_Buffer : constant := 16#4_0000#;

   type Unused is mod 2**29;

   type Status is record
      Is_Computing, Interrupts : Boolean;
      Low                      : Unused range 0 .. 2**6 - 1 := 0;
      High                     : Unused range 0 .. 2**24 - 1 := 0;
   end record with Size => 32;
   for Status use record
      Is_Computing at 0 range 0 .. 0;
      Low          at 0 range 1 .. 6;
      Interrupts   at 0 range 7 .. 7;
      High         at 0 range 8 .. 31;
   end record;

   type Command is record
      Is_Running : Boolean;
      Way        : Direction;
      Interrupts : Boolean;
      High       : Unused := 0;
   end record with Size => 32;
   for Command use record
      Is_Running at 0 range 0 .. 0;
      Way        at 0 range 1 .. 1;
      Interrupts at 0 range 2 .. 2;
      High       at 0 range 3 .. 31;
   end record;

   package State is new Register (Status, 16#20#);
   package Pending is new Register (Unsigned_32, 16#24#);
   package Acknowledge is new Register (Unsigned_32, 16#64#);
   package DMA_Source is new Register (Unsigned_64, 16#80#);
   package DMA_Target is new Register (Unsigned_64, 16#88#);
   package DMA_Count is new Register (Unsigned_64, 16#90#);
   package DMA_Command is new Register (Command, 16#98#);

   function Is_Busy return Boolean is
     (State.Read (Bar).Is_Computing or DMA_Command.Read (Bar).Is_Running);

   protected body Engine is
      procedure Reset is
      begin
         Acknowledge.Write (Bar, Unsigned_32'Last);
         State.Write (Bar, (False, Interrupts => True, others => <>));
         Is_Idle := True;
      end Reset;

      procedure Compute (N : Unsigned_32) is
      begin
         Is_Idle := False;
         Factorial.Write (Bar, N);
      end Compute;

      procedure Transfer (Way : Direction; Memory, Count : Unsigned_64) is
      begin
         Is_Idle := False;
         DMA_Source.Write
           (Bar, (if Way = To_Device then Memory else Own_Buffer));
         DMA_Target.Write
           (Bar, (if Way = To_Device then Own_Buffer else Memory));
         DMA_Count.Write (Bar, Count);
         DMA_Command.Write (Bar, (True, Way, Interrupts => True, High => 0));
      end Transfer;

      entry Await when Is_Idle is
      begin
         null;
      end Await;

      procedure Handle is
         Causes : constant Unsigned_32 := Pending.Read (Bar);
      begin
         if Causes /= 0 then
            Acknowledge.Write (Bar, Causes);
            Is_Idle := True;
         end if;
      end Handle;
   end Engine;
end Hardware;
