# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Long runs, which "make test" leaves out. The seed fixes the choices, but not their timing.

soak_on() {
	local seed=${SEED:-$RANDOM} duration=${DURATION:-1200}

	echo "      the seed is $seed; to repeat it: make soak SEED=$seed"
	ADAFLAGS=$CERT_STYLE PROLOGUE="SEED=$seed DURATION=$duration" racing "$1" \
		scenario "$1" tests/inputs/soak soak 1 --param "hub.seed=$seed" --timeout $((duration + 900))
	sed -nE '/^# (got|wanted):/! s/^# /      /p' "$OUT"
}

test_soak_debug() {
	soak_on debug
}

# It has no KASAN or kmemleak, so the slab allocator checks for it.
test_soak_rt() {
	KRTS_KERNEL_ARGS='slub_debug=FZPU,kmalloc-*' soak_on rt
}
