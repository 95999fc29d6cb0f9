# SPDX-License-Identifier: GPL-2.0

krts-arch-objects := jump.o

# Points at the crossing.
krts-ada-register := -ffixed-x28

# weave's code uses x16 and x17, and moves the static chain from x18 to x15.
# It would overflow the bytes of a jump table.
ada-arch-flags := -ffixed-x15 -ffixed-x16 -ffixed-x17 -ffixed-x18 -fno-jump-tables \
		  -mno-outline-atomics

# No floating-point register outlives a call, so neither a raise nor a sleep has any to keep.
ada-propagation-flags := $(foreach n,8 9 10 11 12 13 14 15,-ffixed-v$n)
ada-no-fpu-flags := -mgeneral-regs-only
