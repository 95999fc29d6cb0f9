# SPDX-License-Identifier: GPL-2.0
# Run in a scratch folder: make -f bench/native/Makefile ROOT=the/krts/tree

VPATH := $(ROOT)/bench/native
CXXFLAGS := -O2 -DNDEBUG -std=c++17 -Wall -Werror
include $(ROOT)/tests/inputs/host/pure.mk

# As in the kernel. The baselines may use any register.
ours.o $(pure): CFLAGS += -mgeneral-regs-only -fno-pie

objects := main.o ours.o libraries.o $(pure)

native: $(objects) on_libgnat.ali
	gnatbind -static -n -I$(ROOT)/bench/native on_libgnat.ali
	gnatlink on_libgnat.ali $(objects) -no-pie -lstdc++ -o $@

on_libgnat.ali: on_libgnat.adb on_libgnat.ads
	gnatmake -q -c -O2 -gnatwae -gnatyy -gnaty-s $<
