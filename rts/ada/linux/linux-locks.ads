--  SPDX-License-Identifier: GPL-2.0
--  A fault or an abort releases these. They must be released in the reverse
--  of the order in which they were taken, and before the return to the kernel.
--  Anything else is Program_Error, as is taking one twice or freeing one
--  that is held.

private with Linux.Glue;
private with Linux.Kernel;

package Linux.Locks with Preelaborate is

   type Mutex is limited private;

   procedure Lock (M : in out Mutex)
     with Import, External_Name => "krts_ada_mutex_lock";
   procedure Unlock (M : in out Mutex)
     with Import, External_Name => "krts_ada_mutex_unlock";

   --  Its holder has interrupts off. It is not for protected actions.
   type Spinlock is limited private;

   procedure Lock (S : in out Spinlock)
     with Import, External_Name => "krts_ada_spin_lock";
   procedure Unlock (S : in out Spinlock)
     with Import, External_Name => "krts_ada_spin_unlock";

private

   type Mutex is limited record
      Room : Glue.Room (1 .. Kernel.Lock_Words);
   end record;

   type Spinlock is limited record
      Room : Glue.Room (1 .. Kernel.Lock_Words);
   end record;

end Linux.Locks;
