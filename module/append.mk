# SPDX-License-Identifier: GPL-2.0
# make ignores += on a variable from its command line. $(call krts-will-append,NAME...) turns
# each such variable into an ordinary one with that value.

define krts-make-ordinary
krts-given := $$($1)
override undefine $1
$1 := $$(krts-given)
endef

krts-will-append = $(foreach name,$1,$(if $(filter command override,$(origin $(name))), \
		   $(eval $(call krts-make-ordinary,$(name)))))
