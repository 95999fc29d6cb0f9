# SPDX-License-Identifier: GPL-2.0

krts-arch-objects := jump.o

# Points at the crossing.
krts-ada-register := -ffixed-r10

# weave's code uses r8 and r9, and r1 at the start of a function. Nothing can
# replace the library's own symbols, so it needs only -fPIE.
ada-arch-flags := -ffixed-r8 -ffixed-r9 -fno-ipa-ra -fPIE
