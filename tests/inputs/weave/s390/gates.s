# SPDX-License-Identifier: GPL-2.0
# options: --base zfp
	.file	1 "user.adb"
	.globl	exported
	.type	exported, @function
exported:
	.loc	1 1
	.cfi_startproc
	brasl	%r14,unit__nested.0@PLT
	brasl	%r14,__s390_indirect_jump_r11
	brasl	%r14,in_c@PLT
	br	%r14
	.cfi_endproc
	.size	exported, .-exported
	.type	unit__nested.0, @function
unit__nested.0:
	.loc	1 1
	.cfi_startproc
	br	%r14
	.cfi_endproc
	.size	unit__nested.0, .-unit__nested.0
	.set	.LTHUNK0,unit__nested.0
	.type	unit__thunk, @function
unit__thunk:
	.loc	1 1
	.cfi_startproc
	jg	.LTHUNK0
	.cfi_endproc
	.size	unit__thunk, .-unit__thunk
	.section	.rodata
	.type	unit__nested_after_fault, @object
	.size	unit__nested_after_fault, 8
unit__nested_after_fault:
	.quad	5
	.quad	unit__thunk
# A pair that misses the last register, a wide integer and a large record; the result is a record.
# prototype exported unit__exported a24/8 s8/8 s8/8 s8/8 s8/8 a16/8 s16/16 a40/8 u1/1
# prototype unit__nested unit__nested s4/4 u8/8
# arrival exported 1 5
# arrival unit__nested.0 0 1
