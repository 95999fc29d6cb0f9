# SPDX-License-Identifier: GPL-2.0

krts-arch-objects := jump.o kernel_stack.o

# Points at the crossing.
krts-ada-register := -ffixed-r15

# The gate aligns the stack once. objtool cannot follow every function that does so itself.
ada-gated-flags := -mpreferred-stack-boundary=4 -mincoming-stack-boundary=4

# A landing pad must find the stack as the call left it, so no arguments are pushed.
# Long_Long_Float is a double, as it is on arm64, and nothing uses the x87.
ada-propagation-flags := -maccumulate-outgoing-args -mlong-double-64
ada-fpu-flags := -msse -msse2 -mfpmath=sse
