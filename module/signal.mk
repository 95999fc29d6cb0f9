# SPDX-License-Identifier: GPL-2.0
# NAME_sig.o is compiled from NAME.sig. The module's other objects can then use
# NAME_sig.h, or the Ada package NAME_Sig.

signal-parts := $(foreach module,$(krts-modules),$($(module)-y) $($(module)-objs))
signal-objects := $(sort $(filter $(patsubst $(src)/%.sig,%_sig.o,$(wildcard $(src)/*.sig)),$(signal-parts)))

ifneq ($(signal-objects),)
signal-dir := $(obj)/.signal.dir
signal-code := $(signal-objects:%.o=$(signal-dir)/%.c)
signal-specs := $(signal-code:.c=.ads)
KRTS_SIGNAL ?= $(signal-dir)/krts-signal

ccflags-y += -I$(signal-dir)
targets += $(signal-code:$(obj)/%=%)
clean-files += .signal.dir

quiet_cmd_signal_tool = HOSTCC  $@
      cmd_signal_tool = mkdir -p $(@D) && \
			env -u MAKEFLAGS make -s -C $(@D) -f $(KRTS)/tools/signal/Makefile HOSTCC='$(HOSTCC)'

$(signal-dir)/krts-signal: $(wildcard $(KRTS)/tools/signal/*)
	$(call cmd,signal_tool)

quiet_cmd_signal = SIGNAL  $<
      cmd_signal = mkdir -p $(@D) && $(KRTS_SIGNAL) compile $(SIGNAL_FLAGS) $< $(@D)

$(signal-code): $(signal-dir)/%_sig.c: $(src)/%.sig $(KRTS_SIGNAL) FORCE
	$(call if_changed,signal)

$(signal-specs): %.ads: %.c ;

$(addprefix $(obj)/,$(signal-objects)): $(obj)/%.o: $(signal-dir)/%.c $(recordmcount_source) FORCE
	$(call if_changed_rule,cc_o_c)

$(addprefix $(obj)/,$(filter-out .krts/%,$(signal-parts))): $(signal-code)
endif
