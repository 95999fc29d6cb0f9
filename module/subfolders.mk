# SPDX-License-Identifier: GPL-2.0
# kbuild runs a make for each folder, and one more for modpost. This makes one include of
# client.mk reach the others.

# Downwards: those makes read subfolder/Kbuild, in place of their folder's own file.
export KRTS
export KRTS_LINK_ABOVE := $(KRTS_LINK)
krts-detour := kbuild-dir=$(KRTS)/module/subfolder kbuild-file=$(KRTS)/module/subfolder/Kbuild
build := $(krts-detour) $(build)
clean := $(krts-detour) $(clean)

# Upwards: modpost reads only the top Kbuild file, and the command that it saved last time.
# If the first does not name krts's symbols, the second is made to.
ifeq ($(KRTS_LINK),standard)
ifeq ($(abspath $(obj)),$(abspath $(or $(KBUILD_EXTMOD),$(obj))))
export KRTS_TOP_HAS_SYMBOLS := y
else ifndef KRTS_TOP_HAS_SYMBOLS
PHONY += krts-tell-modpost
$(krts-modules:%=$(obj)/%.mod): | krts-tell-modpost
krts-tell-modpost: $(krts-symvers)
	$(Q)printf '%s\n' 'KRTS := $(KRTS)' 'krts-symvers := $<' '-include $(KRTS)/module/symbols.mk' \
		>$(KBUILD_EXTMOD)/.Module.symvers.cmd
	$(Q)touch $(KBUILD_EXTMOD)/Module.symvers
endif
endif
