/* SPDX-License-Identifier: GPL-2.0 */
/* Joins an Ada library's sections. All its code lies between the gate's two markers. */

SECTIONS {
	.text : { KEEP(*(.krts.first)) KEEP(*(.krts.guard)) *(.text .text.*) KEEP(*(.krts.last)) }
	.rodata : { *(.rodata .rodata.* .krts.info) }
	.data : { *(.data .data.* .krts.parameter.*) }
	.krts.sites : { __krts_ada_sites = .; *(.krts.sites) __krts_ada_sites_end = .; }
	__ex_table : { *(.krts.pads.*) }
	.krts.anchors : { *(.krts.anchors) }
	.bss : { *(.bss .bss.*) . = ALIGN(4); __krts_ada_index = .; . += 2 * SIZEOF(.krts.sites); }

	/* weave has emptied it. Ada is not traced. */
	/DISCARD/ : { *(__patchable_function_entries) }
	/DISCARD/ : { *(.eh_frame .gcc_except_table*) }
}
