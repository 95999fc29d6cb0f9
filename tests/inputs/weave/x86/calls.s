# SPDX-License-Identifier: GPL-2.0
# options: --base zfp
# The folder says whose a source is, whatever its name.
	.file	1 "linux-mine.adb"
	.file	2 "library/theirs.adb"
	.type	users, @function
users:
	.loc	1 10
	.cfi_startproc
	.loc	1 11
	call	instance
	.loc	1 12
	call	system__img_int__impl__image_integer
	.loc	1 13
	call	__gnat_malloc
	call	memcpy
	leaq	8(%rbx), %rdi
	call	__builtin_clear_padding
# SUCC:
	call	__gnat_last_chance_handler
	.cfi_endproc
	.type	instance, @function
instance:
	.loc	2 20
	.cfi_startproc
	call	__gnat_malloc
# A check is the user's if it passes the user's file, wherever its line is.
	movq	$.LC0, %rdi
	call	__gnat_last_chance_handler
# SUCC:
	call	__gnat_last_chance_handler
	.cfi_endproc
.LC0:
	.ascii	"linux-mine.adb"
