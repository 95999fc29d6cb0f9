# SPDX-License-Identifier: GPL-2.0
# Shows modpost the symbols of krts.ko, which krts-symvers lists.

include $(KRTS)/module/append.mk

$(call krts-will-append,KBUILD_EXTRA_SYMBOLS)
# modpost refuses a symbol that it is shown twice.
krts-unshown := $(filter-out $(realpath $(KBUILD_EXTRA_SYMBOLS)),$(realpath $(krts-symvers)))
KBUILD_EXTRA_SYMBOLS += $(krts-unshown)

# kbuild would keep the old symbol versions after krts is rebuilt.
$(KBUILD_EXTMOD)/Module.symvers: $(krts-symvers)
