# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The comparison with GNAT on the host, and the KUnit suites in each kernel.

compare_with_gnat() {
	with_ccache host_make "$WORK" tests/inputs/oracle/Makefile &&
		ASAN_OPTIONS=detect_leaks=0 "$WORK/compare" 1815 "$([ -n "${EVERYTHING:-}" ] && echo 42000 || echo 4000)"
}

test_oracle() {
	capture compare_with_gnat
	count_tap "against GNAT" "$OUT" '' 25
	expect "no sanitizer report" 0
}

test_fuzz() {
	rm -rf build/fuzz
	ASAN_OPTIONS=detect_leaks=0 capture with_ccache tests/fuzz/run -runs=10000
	count_tap "seeded fuzzing" "$OUT" '' 4
}

test_no_memory() {
	scenario debug samples/hello no_memory 0
}

# try_kunit KERNEL DIR
try_kunit() {
	local arguments=init_on_alloc=1

	# One kernel keeps Debian's default.
	[ "$1" = 6.12 ] || arguments+=' init_on_free=1'
	ADAFLAGS=$ADA_STYLE KRTS_KERNEL_ARGS=$arguments racing "$1" guest "$1" "$2"
	count_tap "$2 on $1" "$ERR" '    ' "$(cat "$2"/*.c | grep -c 'KUNIT_CASE(')"
	# The suites fault on purpose.
	expect "$1 reports nothing else" 1
	check "$1 unloads them" test "$(grep -c 'did not' "$ERR")" = 0
}

test_kunit() {
	local kernel

	for kernel in "${KERNELS[@]}"; do
		try_kunit "$kernel" kunit
	done
}
