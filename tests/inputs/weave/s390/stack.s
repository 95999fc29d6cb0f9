# SPDX-License-Identifier: GPL-2.0
# options: --base zfp --clear
	.file	1 "user.adb"
# A small frame needs only the test at the start. It also has part of its caller's save area.
	.type	small, @function
small:
	.loc	1 10
	.cfi_startproc
	stmg	%r14,%r15,136(%r15)
	lay	%r15,-48(%r15)
	la	%r2,160(%r15)
	brasl	%r14,large
	lmg	%r14,%r15,184(%r15)
	.cfi_restore	15
	br	%r14
	.cfi_endproc
# A large one is checked before it is made.
	.type	large, @function
large:
	.loc	1 20
	.cfi_startproc
	lay	%r15,-8192(%r15)
	la	%r2,160(%r15)
	lay	%r15,8192(%r15)
	br	%r14
	.cfi_endproc
# So is a dynamic one. Its restores, from a register and from the frame, stay as they are.
	.type	dynamic, @function
dynamic:
	.loc	1 30
	.cfi_startproc
	lgr	%r11,%r15
	lgr	%r6,%r15
.L1:
	stg	%r6,160(%r11)
	sgr	%r15,%r2
	cije	%r2,0,.L2
	lgr	%r15,%r6
	j	.L1
# PRED: 2
.L2:
	lg	%r15,160(%r11)
	br	%r14
	.cfi_endproc
