--  SPDX-License-Identifier: GPL-2.0
--  There is no rendezvous, but the compiler looks here for 'Callable

package System.Tasking.Rendezvous with Preelaborate is

   function Callable (T : Task_Id) return Boolean
     with Import, External_Name => "krts_ada_is_callable";

end System.Tasking.Rendezvous;
