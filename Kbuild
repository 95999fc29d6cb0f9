# SPDX-License-Identifier: GPL-2.0

KRTS := $(abspath $(src))
include $(KRTS)/module/flags.mk
ccflags-y += -I$(KRTS)/rts -D'pr_fmt(fmt)="krts: " fmt'

obj-m := krts.o

krts-y := $(addprefix module/, debugfs.o main.o)
krts-y += rts/arch/$(SRCARCH)/jump.o
krts-y += $(addprefix rts/client/, client.o elaborate.o)
krts-y += $(addprefix rts/fault/, boundary.o check.o last_chance.o report.o unwind.o)
krts-y += $(addprefix rts/heap/, heap.o memory.o pool.o)
krts-y += $(addprefix rts/stack/, context.o stack.o stock.o)
krts-y += $(addprefix rts/text/, digits.o enum.o fixed.o format.o integer.o log.o numeral.o \
				 piece.o result.o wide.o)
krts-$(CONFIG_KASAN_GENERIC) += rts/heap/shadow.o
