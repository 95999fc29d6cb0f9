# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The comparison with GNAT on the host, and the KUnit suites in each kernel.

compare_with_gnat() {
	mkdir "$WORK/oracle"
	ln -s "$KRTS_ROOT" "$WORK/tree"
	env -u MAKEFLAGS make -s -j"$(nproc)" -C "$WORK/oracle" \
		-f "$WORK/tree/tests/oracle/Makefile" ROOT="$WORK/tree" &&
		ASAN_OPTIONS=detect_leaks=0 "$WORK/oracle/compare"
}

test_oracle() {
	capture compare_with_gnat
	count_tap "against GNAT" "$OUT" '' 25
	expect "no sanitizer report" 0
}

test_no_memory() {
	scenario debug samples/hello no_memory 0
}

test_kunit() {
	local kernel cases

	cases=$(cat kunit/*.c | grep -c 'KUNIT_CASE(')
	for kernel in "${KERNELS[@]}"; do
		ADAFLAGS=$ADA_STYLE KRTS_KERNEL_ARGS=init_on_alloc=1 guest "$kernel" kunit
		count_tap "KUnit on $kernel" "$ERR" '    ' "$cases"
		# The suites fault on purpose.
		expect "$kernel reports nothing else" 1
		check "$kernel unloads them" test "$(grep -c 'did not' "$ERR")" = 0
	done
}
