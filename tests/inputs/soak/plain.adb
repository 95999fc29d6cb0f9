--  SPDX-License-Identifier: GPL-2.0

with Acts; use Acts;
with Interfaces; use Interfaces;
with Linux.Locks; use Linux.Locks;

package body Plain is
   Held : Mutex;

   --  The next to fault would hang if the mutex stayed locked
   procedure Fault (N : Unsigned_32; Where : Level) is
   begin
      if Where = In_Task then
         Lock (Held);
      end if;
      Fail (N);
   end Fault;

   function Run is new Acts.Run (Operate, Fault);

   function Load return Integer is
   begin
      Offer (In_Zfp, Run'Access);
      return 0;
   end Load;

   procedure Unload is
   begin
      Withdraw (In_Zfp);
   end Unload;
end Plain;
