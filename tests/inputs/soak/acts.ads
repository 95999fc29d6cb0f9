--  SPDX-License-Identifier: GPL-2.0
--  What the clients in Ada share. hub.h has the interface.

with Interfaces; use Interfaces;

package Acts is
   type Client is (In_C, In_Zfp, In_Jorvik) with Convention => C;
   type Level is (In_Task, Softirq, Hardirq, NMI) with Convention => C;

   type Act is access function
     (Seed : Unsigned_32; Where : Level; Must_Fault : Integer) return Integer
     with Convention => C;

   procedure Offer (Who : Client; What : Act)
     with Import, Convention => C, External_Name => "soak_offer";
   procedure Withdraw (Who : Client)
     with Import, Convention => C, External_Name => "soak_withdraw";

   --  Returns whether all was as it should be
   function Operate (N : Unsigned_32; Where : Level) return Boolean;

   --  Fails a check
   procedure Fail (N : Unsigned_32);

   generic
      with function Operate (N : Unsigned_32; Where : Level) return Boolean;
      with procedure Fault (N : Unsigned_32; Where : Level);
   function Run
     (Seed : Unsigned_32; Where : Level; Must_Fault : Integer) return Integer
     with Convention => C;
end Acts;
