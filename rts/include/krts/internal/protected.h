/* SPDX-License-Identifier: GPL-2.0 */
/* The inline paths of a protected action. <krts/protected.h> includes this last. */
#ifndef _KRTS_INTERNAL_PROTECTED_H
#define _KRTS_INTERNAL_PROTECTED_H

void __krts_protected_lock(const struct krts_site *site, struct krts_protected *object);
void __krts_protected_unlock(struct krts_protected *object);
void __krts_protected_serve(struct krts_protected *object);
int __must_check krts_entry_call_at(const struct krts_site *site, struct krts_entry *entry,
				    void *parameters);

#ifdef CONFIG_DEBUG_LOCK_ALLOC
void __krts_lockdep_protect(const struct krts_protected *object, bool is_nested);
void __krts_lockdep_unprotect(void);
#else
#define __krts_lockdep_protect(object, is_nested) do { } while (0)
#define __krts_lockdep_unprotect() do { } while (0)
#endif

/* Takes the usual case: a thread that holds nothing, and a free object that is for threads. */
static __always_inline bool krts_protected_lock_quickly(struct krts_protected *object)
{
	unsigned int ceiling = object->ceiling;

	if (unlikely(preempt_count()) || (IS_ENABLED(CONFIG_PREEMPT_RT) && !in_task()) ||
	    ceiling > KRTS_MAX_PRIORITY || unlikely(current->rt_priority > ceiling + 1))
		return false;
	krts_preempt_off();
	if (unlikely(!arch_spin_trylock(&object->lock))) {
		krts_preempt_on();
		return false;
	}
	__krts_lockdep_protect(object, false);
	__this_cpu_write(__krts_held, object);
	return true;
}

static __always_inline void krts_protected_unlock(struct krts_protected *object)
{
	if (unlikely(object->depth))
		return __krts_protected_unlock(object);
	__this_cpu_write(__krts_held, NULL);
	__krts_lockdep_unprotect();
	arch_spin_unlock(&object->lock);
	krts_preempt_on();
}

static __always_inline struct krts_protected *krts_protected_begin(const struct krts_site *site,
								   struct krts_protected *object)
{
	if (unlikely(!krts_protected_lock_quickly(object)))
		__krts_protected_lock(site, object);
	return object;
}

static __always_inline void krts_protected_end(struct krts_protected **object)
{
	if ((*object)->waited_on)
		__krts_protected_serve(*object);
	krts_protected_unlock(*object);
}

#endif
