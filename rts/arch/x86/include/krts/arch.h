/* SPDX-License-Identifier: GPL-2.0 */
/* x86-64: what a boundary keeps, and the kernel stack. */
#ifndef _KRTS_ARCH_H
#define _KRTS_ARCH_H

#define KRTS_JUMP_SP 48
#define KRTS_JUMP_IP 56

/*
 * Saves into a struct krts_jump. The return address is copied, as a tracer may replace it.
 * checkpatch-except: MULTISTATEMENT_MACRO_USE_DO_WHILE,SPACING
 */
#define KRTS_SAVE_REGISTERS(r, at, jump)							\
	movq r rbx, at + 0(r jump); movq r rbp, at + 8(r jump); movq r r12, at + 16(r jump);	\
	movq r r13, at + 24(r jump); movq r r14, at + 32(r jump); movq r r15, at + 40(r jump);	\
	popq at + KRTS_JUMP_IP(r jump); movq r rsp, at + KRTS_JUMP_SP(r jump);			\
	pushq at + KRTS_JUMP_IP(r jump)

#ifndef __ASSEMBLY__

#include <asm/asm.h>
#include <asm/ibt.h>
#include <linux/linkage.h>
#include <linux/stringify.h>

#ifndef ASM_FUNC_ALIGN
#define ASM_FUNC_ALIGN ""
#endif

/* The registers as the caller has them when the call returns. */
struct krts_jump {
	unsigned long bx, bp, r12, r13, r14, r15;
	unsigned long sp;
	unsigned long ip;
};

/*
 * An indirect jump is a retpoline, so a function that is called by name gets a stub of its own.
 * That is declared as data, or GCC would not pass the static chain. The exception table's entry
 * never fires: it shows objtool that the stub returns, even if the function always faults.
 */
#define krts_arch_own_stub(pointer) __krts_own_stub(__UNIQUE_ID(krts_stub), pointer)

#define __krts_own_stub(name, pointer) ({							\
	extern char name[];									\
												\
	asm(".ifndef %c0; .subsection 1;" ASM_FUNC_ALIGN "; .type %c0, @function; %c0:"		\
	    ASM_ENDBR "0:" __stringify(KRTS_SAVE_REGISTERS(%%, 0, r10)) "; jmp %c1; 1:" ASM_RET	\
	    ".size %c0, . - %c0; .previous;" _ASM_EXTABLE(0b, 1b) ".endif"			\
	    : : "i"(name), "i"(pointer));							\
	(void *)name;										\
})

/* "&" would give the frame a canary, which is for arrays that can be overrun. */
#define krts_arch_address_of(local) ({								\
	typeof(local) *__address;								\
												\
	asm volatile("leaq %1, %0" : "=r"(__address), "+rm"(local));				\
	__address;										\
})

#define krts_arch_has_changed(local) asm volatile("" : "+rm"(local) : : "memory")

/* How a kretprobe names the frame of the function that was called. */
static __always_inline unsigned long krts_arch_probed_frame(const struct krts_jump *jump)
{
	return jump->sp - sizeof(long);
}

/* The lowest address of the kernel stack that the caller is on. */
unsigned long krts_arch_stack_bottom(void);

#endif
#endif
