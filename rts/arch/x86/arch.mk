# SPDX-License-Identifier: GPL-2.0

krts-arch-objects := jump.o kernel_stack.o

# Points at the entry.
krts-ada-register := -ffixed-r15
