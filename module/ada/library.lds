/* SPDX-License-Identifier: GPL-2.0 */
/* Joins an Ada library's sections. All its code lies between the gate's two markers. */

SECTIONS {
	.text : { KEEP(*(.krts.first)) *(.text .text.*) KEEP(*(.krts.last)) }
	.rodata : { *(.rodata .rodata.* .krts.info) }
	.data : { *(.data .data.* .krts.parameter.*) }
	.bss : { *(.bss .bss.*) }

	/* It refers to every function, so none could be collected, and Ada is not traced. */
	/DISCARD/ : { *(__patchable_function_entries) }
}
