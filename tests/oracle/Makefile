# SPDX-License-Identifier: GPL-2.0
# Run in a scratch folder: make -f tests/oracle/Makefile ROOT=the/krts/tree

VPATH := $(ROOT)/tests/oracle $(ROOT)/rts/text
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all
CFLAGS := -O2 -g -D_GNU_SOURCE -Wall -Werror -fno-strict-aliasing -fno-strict-overflow $(SANITIZE) \
	  -include $(ROOT)/tests/oracle/kernel.h -I$(ROOT)/rts/include -I.

# The style checks are GNAT's defaults, less the one for separate specs.
ADAFLAGS := -O1 -gnata -gnatwae -gnatyy -gnaty-s

objects := compare.o exact.o random.o types.o \
	   digits.o enum.o fixed.o format.o integer.o numeral.o wide.o

compare: $(objects) gnat_types.ali
	gnatbind -static -n -I$(ROOT)/tests/oracle gnat_types.ali
	gnatlink gnat_types.ali $(objects) $(SANITIZE) -lgmp -o $@

gnat_types.ali: gnat_types.adb gnat_types.ads
	gnatmake -q -c $(ADAFLAGS) $<

# kernel.h stands in for these. The host has the other headers, in their user-space form.
$(objects): linux/compiler.h linux/export.h linux/log2.h

linux/%.h:
	mkdir -p linux
	touch $@
