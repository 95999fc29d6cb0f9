# SPDX-License-Identifier: GPL-2.0
# A client's Kbuild file ends with: include $(KRTS)/module/client.mk

include $(KRTS)/module/flags.mk

KRTS_LINK ?= standard
krts-modules := $(basename $(filter %.o,$(obj-m)))
$(call krts-will-append,targets clean-files $(krts-modules:=-y))

ifeq ($(KRTS_LINK),standard)
# From a build in that tree, from "make install", or from DKMS.
krts-release := $(shell cut -s -d'"' -f2 $(objtree)/include/generated/utsrelease.h)
KRTS_SYMVERS ?= $(firstword $(wildcard $(KRTS)/Module.symvers $(KRTS)/symvers/$(krts-release) \
				       /var/lib/dkms/krts/kernel-$(krts-release)-*/module/Module.symvers))
krts-symvers = $(or $(wildcard $(KRTS_SYMVERS)),krts-is-not-built)
include $(KRTS)/module/symbols.mk
krts-is-not-built:
	$(error krts has not been built for Linux $(krts-release); run "make" in $(KRTS), or install krts-dkms)
else ifeq ($(KRTS_LINK),encapsulated)
include $(KRTS)/module/encapsulated.mk
else ifneq ($(KRTS_LINK),none)
$(error KRTS_LINK is '$(KRTS_LINK)', but must be standard, encapsulated or none)
endif

# After a fault the kernel's own would free memory that a device may still write.
ifneq ($(KRTS_LINK),none)
ccflags-$(CONFIG_HAS_DMA) += $(foreach name,dmam_alloc_attrs dmam_free_coherent,-D$(name)=krts_$(name))
endif

include $(KRTS)/module/subfolders.mk
include $(KRTS)/module/signal.mk
include $(KRTS)/module/ada.mk
