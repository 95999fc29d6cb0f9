# SPDX-License-Identifier: GPL-2.0
# "make" and "make install" are ordinary kbuild. The other targets run in QEMU.

KDIR ?= /lib/modules/$(shell uname -r)/build

# Where the lab is given KDIR, it uses that kernel instead of Debian's.
LAB_KERNEL := $(if $(filter file,$(origin KDIR)),,$(KDIR))

.PHONY: modules install clean demo test test-all conformance bench lint kdir

modules: kdir
	$(MAKE) -C $(KDIR) M=$(CURDIR) modules

install: modules
	$(MAKE) -C $(KDIR) M=$(CURDIR) modules_install

clean:
	rm -rf build
	if [ -d "$(KDIR)" ]; then $(MAKE) -C $(KDIR) M=$(CURDIR) clean; fi

kdir:
	@[ -f "$(KDIR)/Makefile" ] || { \
		echo "krts: no kernel headers in $(KDIR); install them, or set KDIR" >&2; exit 2; }

demo:
	@scripts/demo $(LAB_KERNEL)

test:
	@tests/run $(if $(LAB_KERNEL),--kernel $(LAB_KERNEL))

test-all:
	@tests/run --all

conformance:
	@tests/conformance/run $(if $(LAB_KERNEL),--kernel $(LAB_KERNEL))

lint:
	@tests/run lint

bench:
	@bench/run $(LAB_KERNEL)
