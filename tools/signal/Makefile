# SPDX-License-Identifier: GPL-2.0
# Builds krts-signal in the current folder: make -f the/krts/tree/tools/signal/Makefile

here := $(dir $(lastword $(MAKEFILE_LIST)))
VPATH := $(here)
MAKEFLAGS += --no-builtin-rules

HOSTCC ?= gcc
SIGNAL_CFLAGS ?= -O2
main := main.o
libraries := glib-2.0 z3
flags := -std=gnu11 -g -Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers \
	 $(SIGNAL_CFLAGS) -I. -I$(here) $(shell pkg-config --cflags $(libraries))
links := $(shell pkg-config --libs $(libraries)) -lcsv

objects := assumptions.o breaches.o clocks.o constraints.o emit_ada.o emit_c.o expand.o flows.o \
	   graph.o invariants.o lexer.o names.o parser.o path.o program.o prove.o prune.o schedule.o \
	   search.o simulate.o solver.o support.o trace.o

krts-signal: $(main) $(objects)
	$(HOSTCC) $(flags) -o $@.new $^ $(links)
	mv $@.new $@

%.o: %.c parser.h $(wildcard $(here)*.h)
	$(HOSTCC) $(flags) -c -o $@ $<

parser.c parser.h &: parser.y
	bison -Wall -Wno-precedence -Werror --header=parser.h -o parser.c $<

lexer.c: lexer.l
	flex -o $@ $<
