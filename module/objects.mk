# SPDX-License-Identifier: GPL-2.0
# The run-time system, for krts.ko and for clients that carry their own copy.

# Ada calls these, and they read the register that it reserves.
krts-for-ada := $(addprefix rts/gnat/, checks.o exceptions.o faults.o fpu.o handlers.o image.o io.o \
				       lock.o memory.o propagate.o protected.o tasks.o value.o waits.o)
krts-for-ada += $(addprefix rts/gnat/linux/, atomics.o basics.o device.o locks.o stand_in.o wait_queue.o \
					     $(if $(CONFIG_GPIOLIB),gpio.o))

krts-objects := $(addprefix module/, debugfs.o runtime.o)
krts-objects += $(addprefix rts/arch/$(SRCARCH)/, $(krts-arch-objects))
krts-objects += $(addprefix rts/core/, anchor.o block.o boundary.o charge.o check.o cleanup.o client.o \
				       death.o elaborate.o exception.o heap.o last_chance.o log.o \
				       master.o memory.o owner.o pin.o pool.o report.o result.o stack.o \
				       stock.o strings.o unwind.o visitors.o $(if $(CONFIG_KASAN_GENERIC),shadow.o))
krts-objects += $(addprefix rts/gnat/, crossing.o libgcc.o library.o) $(krts-for-ada)
krts-objects += $(addprefix rts/linux/, attribute.o dma.o driver.o file.o node.o platform.o \
					work.o $(if $(CONFIG_NETFILTER),netfilter.o) \
					$(if $(CONFIG_PCI),pci.o))
krts-objects += $(addprefix rts/record/, check.o image.o)
krts-objects += $(addprefix rts/task/, deadlock.o dispatch.o entry.o event.o hotplug.o interrupt.o \
				       hooks.o park.o power.o protected.o queue.o suspension.o task.o \
				       trace.o wait.o $(if $(CONFIG_DEBUG_LOCK_ALLOC),lockdep.o))
krts-objects += $(addprefix rts/text/, digits.o enum.o fixed.o format.o integer.o numeral.o \
				       piece.o plain.o wide.o)

krts-cflags = -I$(KRTS)/rts -D'pr_fmt(fmt)="krts: " fmt' \
	      $(if $(filter $(addprefix %/,$(krts-for-ada)),/$@),$(krts-ada-register))
