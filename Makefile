# SPDX-License-Identifier: GPL-2.0
# "make" and "make install" are ordinary kbuild. The other targets run in QEMU.

# Or a pipe would fail only if its last command did.
SHELL := bash
.SHELLFLAGS := -o pipefail -c

KDIR ?= /lib/modules/$(shell uname -r)/build

# Where the lab is given KDIR, it uses that kernel instead of Debian's.
LAB_KERNEL := $(if $(filter file,$(origin KDIR)),,$(KDIR))

PREFIX ?= /usr/local
SHARE = $(DESTDIR)$(PREFIX)/share
RELEASE = $(shell cut -s -d'"' -f2 $(KDIR)/include/generated/utsrelease.h)

# $(call copy,FILES,FOLDER), less what a build has left among them.
copy = mkdir -p "$2" && tar -c --exclude='*.o' --exclude='.*' --exclude='*.ko' --exclude='*.mod*' \
	--owner=0 --group=0 $1 | tar -x -C "$2"

.PHONY: modules install install-module install-tools install-source deb clean demo test test-all \
	conformance bench coverage docs fuzz soak lint kdir

modules: kdir
	$(MAKE) -C $(KDIR) M=$(CURDIR) modules

install: install-module install-tools

install-module: modules
	$(MAKE) -C $(KDIR) M=$(CURDIR) $(if $(DESTDIR),INSTALL_MOD_PATH="$(abspath $(DESTDIR))") modules_install
	install -Dm644 Module.symvers "$(SHARE)/krts/symvers/$(RELEASE)"

# All that a client is built with, the krts command, and the manual.
install-tools:
	$(call copy,Kbuild module rts tools scripts/krts scripts/lab scripts/template,$(SHARE)/krts)
	$(call copy,README.md CHANGELOG.md docs/*.md docs/*.svg samples,$(SHARE)/doc/krts)
	install -Dm644 docs/krts.1 "$(SHARE)/man/man1/krts.1"
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	ln -sfT ../share/krts/scripts/krts "$(DESTDIR)$(PREFIX)/bin/krts"

# What DKMS builds krts.ko from.
install-source:
	$(if $(VERSION),,$(error install-source needs VERSION=, which names the folder))
	$(call copy,--exclude=ada Kbuild module rts,$(DESTDIR)$(PREFIX)/src/krts-$(VERSION))

deb:
	@scripts/deb

clean:
	rm -rf build
	if [ -d "$(KDIR)" ]; then $(MAKE) -C $(KDIR) M=$(CURDIR) clean; fi

kdir:
	@[ -f "$(KDIR)/Makefile" ] || { \
		echo "krts: no kernel headers in $(KDIR); install them, or set KDIR" >&2; exit 2; }

docs:
	@rm -rf build/docs && scripts/docs

demo:
	@scripts/demo $(LAB_KERNEL)

test:
	@tests/run $(if $(LAB_KERNEL),--kernel $(LAB_KERNEL))

test-all:
	@tests/run --all

conformance:
	@tests/conformance/run $(if $(LAB_KERNEL),--kernel $(LAB_KERNEL))

coverage:
	@tests/coverage

soak:
	@tests/run soak_debug
	@tests/run soak_rt

fuzz:
	@tests/fuzz/run -max_total_time=$(or $(DURATION),300)

lint:
	@tests/run lint

bench:
	@bench/run $(LAB_KERNEL)
