# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The compiler of SIGNAL, built once for each version of its source.

SIGNAL_PACKAGES=(bison flex gcc libc6-dev libcsv-dev libglib2.0-dev libz3-dev make pkgconf)

make_signal() {
	[ ! -x "$KRTS_SIGNAL" ] || return 0
	say "building the compiler of SIGNAL"
	host_make "${KRTS_SIGNAL%/*}" tools/signal/Makefile || die "could not build the compiler of SIGNAL"
}

# Sets KRTS_SIGNAL to the program.
build_signal() {
	KRTS_SIGNAL=$KRTS_CACHE/tools/signal-$(cat "$KRTS_ROOT"/tools/signal/* | digest)/krts-signal
	export KRTS_SIGNAL
	[ ! -x "$KRTS_SIGNAL" ] || return 0
	need_packages "${SIGNAL_PACKAGES[@]}"
	locked signal make_signal
}
