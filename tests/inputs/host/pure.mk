# SPDX-License-Identifier: GPL-2.0
# Compiles the pure parts of rts/ for the host, in the current folder. ROOT is the krts tree.

VPATH += $(ROOT)/rts/text $(ROOT)/rts/record
CFLAGS += -O2 -g -D_GNU_SOURCE -Wall -Werror -fno-strict-aliasing -fno-strict-overflow \
	  -include $(ROOT)/tests/inputs/host/kernel.h -I$(ROOT)/rts/include -I.

pure := check.o digits.o enum.o fixed.o format.o image.o integer.o numeral.o piece.o plain.o \
	wide.o

# kernel.h stands in for these. The host has the other headers, in their user-space form.
$(shell mkdir -p linux && touch -a linux/compiler.h linux/export.h linux/log2.h)
