--  SPDX-License-Identifier: GPL-2.0

with Ada.Finalization;
with GNAT.IO;
with Race;
pragma Unreferenced (Race);

package body Finalizing is
   Open : Integer := 0 with Atomic;

   type Counted (Is_Last : Boolean) is
     new Ada.Finalization.Limited_Controlled with null record;
   overriding procedure Initialize (Object : in out Counted);
   overriding procedure Finalize (Object : in out Counted);

   overriding procedure Initialize (Object : in out Counted) is
   begin
      Open := Open + 1;
   end Initialize;

   overriding procedure Finalize (Object : in out Counted) is
   begin
      Open := Open - 1;
      if Object.Is_Last then
         GNAT.IO.Put_Line (GNAT.IO.Standard_Error, "left open:" & Open'Image);
      end if;
   end Finalize;

   Last : Counted (True) with Unreferenced;

   task Sleeper with Priority => 0;

   task body Sleeper is
   begin
      loop
         declare
            Object : Counted (False) with Unreferenced;
         begin
            delay 0.003;
         end;
      end loop;
   end Sleeper;
end Finalizing;
