# SPDX-License-Identifier: GPL-2.0
# Run in a scratch folder: make -f tests/fuzz/Makefile ROOT=the/krts/tree

CC := clang
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all
CFLAGS := $(SANITIZE) -fsanitize=fuzzer-no-link -DSANITIZED
include $(ROOT)/tests/inputs/host/pure.mk

fuzz := $(CC) -O1 -g -Wall -Werror $(SANITIZE) -fsanitize=fuzzer
here := $(ROOT)/tests/fuzz

all: fuzz_value fuzz_record fuzz_frames fuzz_signal

fuzz_value fuzz_record: fuzz_%: $(here)/%.c $(pure)
	$(fuzz) $(CFLAGS) -Wno-int-in-bool-context -Wno-unused-function \
		-I$(ROOT)/samples/packets -o $@ $^

fuzz_frames: $(here)/frames.c $(wildcard $(addprefix $(ROOT)/tools/,common/* weave/*.[ch] weave/arch/*))
	$(fuzz) -I$(ROOT)/rts/include -o $@ $<

fuzz_signal: $(here)/signal.c $(wildcard $(ROOT)/tools/signal/*)
	mkdir -p signal
	$(MAKE) -C signal -f $(ROOT)/tools/signal/Makefile HOSTCC=$(CC) main=$< \
		SIGNAL_CFLAGS='-O1 $(SANITIZE) -fsanitize=fuzzer'
	cp signal/krts-signal $@
