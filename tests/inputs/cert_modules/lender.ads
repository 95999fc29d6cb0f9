--  SPDX-License-Identifier: GPL-2.0

with Linux.Module;

package Lender is
   License : constant String := "GPL" with Linker_Section => Linux.Module.Info;

   function Refuse (Number : Integer) return String
     with Export, External_Name => "lender_refuse";

   procedure Visit (Action : not null access procedure)
     with Export, External_Name => "lender_visit";
end Lender;
