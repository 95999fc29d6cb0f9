--  SPDX-License-Identifier: GPL-2.0

with Ada.Interrupts.Names; use Ada.Interrupts.Names;
with GNAT.IO;
with Linux.Interrupts;

package body Factorial is
   Interrupt_When_Done : constant := 16#80#;
   Last                : constant := 5;

   type Registers_Access is access all Registers;

   protected Device is
      procedure Plug (Found : Registers_Access);
      procedure Compute (N : Register);
      entry Await (N, Result : out Register);
   private
      procedure Handle with Attach_Handler => Line_1;

      Edu     : Registers_Access;
      Asked   : Register := 0;
      Is_Done : Boolean := False;
   end Device;

   protected body Device is
      procedure Plug (Found : Registers_Access) is
      begin
         if Edu /= null then
            Edu.Control := 0;
         end if;
         Edu := Found;
         Is_Done := False;
      end Plug;

      procedure Compute (N : Register) is
      begin
         if Edu /= null then
            Asked := N;
            Edu.Control := Interrupt_When_Done;
            Edu.Number := N;
         end if;
      end Compute;

      entry Await (N, Result : out Register) when Is_Done is
      begin
         N := Asked;
         Result := Edu.Number;
         Is_Done := False;
      end Await;

      procedure Handle is
         Pending : constant Register :=
           (if Edu = null then 0 else Edu.Pending);
      begin
         if Pending /= 0 then
            Edu.Acknowledge := Pending;
            Is_Done := True;
         end if;
      end Handle;
   end Device;

   task Tabulator with Priority => 30;

   task body Tabulator is
      N, Result : Register;
   begin
      loop
         Device.Await (N, Result);
         GNAT.IO.Put_Line ("factorial" & N'Image & " =" & Result'Image);
         if N < Last then
            Device.Compute (N + 1);
         end if;
      end loop;
   end Tabulator;

   function Probe
     (Found : not null access Registers; IRQ : Natural) return Integer
   is
      Error : constant Integer :=
        Linux.Interrupts.Connect (Line_1, IRQ, Shared => True);
   begin
      if Error = 0 then
         Device.Plug (Found.all'Unchecked_Access);
         Device.Compute (1);
      end if;
      return Error;
   end Probe;

   procedure Remove is
   begin
      Device.Plug (null);
      Linux.Interrupts.Disconnect (Line_1);
   end Remove;
end Factorial;
