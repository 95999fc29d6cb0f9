--  SPDX-License-Identifier: GPL-2.0
--  Mutexes and spinlocks. If a fault or an abort ends the code that holds one,
--  krts releases it.
--
--  Release locks in the reverse of the order in which you took them, and
--  before you return to the kernel. Anything else raises Program_Error. So
--  does taking a lock that you already hold, or freeing one that is held.

private with Linux.Glue;
private with Linux.Kernel;

package Linux.Locks with Preelaborate is

   type Mutex is limited private;

   procedure Lock (M : in out Mutex)
     with Import, External_Name => "krts_ada_mutex_lock";
   procedure Unlock (M : in out Mutex)
     with Import, External_Name => "krts_ada_mutex_unlock";

   --  Interrupts are off while a spinlock is held. Do not take one in a
   --  protected action.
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
