# SPDX-License-Identifier: GPL-2.0
# Run in a scratch folder: make -f tests/inputs/oracle/Makefile ROOT=the/krts/tree

VPATH := $(ROOT)/tests/inputs/oracle
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all
CFLAGS := $(SANITIZE) -DSANITIZED
include $(ROOT)/tests/inputs/host/pure.mk

# The style checks are GNAT's defaults, less the one for separate specs.
ADAFLAGS := -O1 -gnata -gnatwae -gnatyy -gnaty-s

objects := compare.o exact.o random.o types.o $(pure)

compare: $(objects) gnat_types.ali
	gnatbind -static -n -I$(ROOT)/tests/inputs/oracle gnat_types.ali
	gnatlink gnat_types.ali $(objects) $(SANITIZE) -lgmp -o $@

gnat_types.ali: gnat_types.adb gnat_types.ads
	gnatmake -q -c $(ADAFLAGS) $<
