# SPDX-License-Identifier: GPL-2.0
# options: --base zfp
	.file	1 "user.adb"
	.file	2 "library/theirs.adb"
	.type	users, @function
users:
	.loc	1 10
	.cfi_startproc
	.loc	1 11
	brasl	%r14,__gnat_malloc@PLT
	brasl	%r14,__s390_indirect_jump_r1
	.loc	2 20
# SUCC:
	brasl	%r14,__gnat_last_chance_handler@PLT
	.cfi_endproc
