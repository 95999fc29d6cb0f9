# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Counts results. Each command's output stays in build/test, for when it fails, and so does its time.

pass() {
	PASSED=$((PASSED + 1))
	echo "ok    $1"
}

fail() {
	FAILED=$((FAILED + 1))
	echo "FAIL  $1 (see ${OUT%.out}.*)"
	{
		grep -aE -m2 -A5 '^(Oops|BUG|Internal error):' "$ERR" || true
		grep -ahE -m4 -A2 ' FAILED at |^not ok - ' "$OUT" "$ERR" || true
		tail -n 8 "$OUT" "$ERR"
	} | sed 's/^/        /'
}

# capture COMMAND...: sets STATUS, and OUT and ERR to the files that hold its output.
capture() {
	local command="$*"
	local TIMEFORMAT="$((++RUNS)) %1R %1U %1S ${command//[%$'\n']/ }"

	OUT=$LOGS/$RUNS.out
	ERR=$LOGS/$RUNS.err
	STATUS=0
	{ time "$@" >"$OUT" 2>"$ERR" </dev/null || STATUS=$?; } 2>>"$LOGS/times"
}

# expect NAME STATUS [PATTERN...]: the last command exited so, with each pattern in its errors.
expect() {
	local pattern

	for pattern in "${@:3}"; do
		if ! grep -qaE -- "$pattern" "$ERR"; then
			fail "$1: no '$pattern'"
			return
		fi
	done
	if [ "$STATUS" = "$2" ]; then pass "$1"; else fail "$1: exit status $STATUS, not $2"; fi
}

# check NAME COMMAND...
check() {
	if "${@:2}"; then pass "$1"; else fail "$1"; fi
}

# expect_output NAME < EXPECTED
expect_output() {
	check "$1" cmp -s - "$OUT"
}

# count_tap NAME FILE PREFIX LEAST: counts the results, of which there must be at least LEAST.
count_tap() {
	local line skipped results

	results=$(grep -acE "^$3(not )?ok " "$2") || true
	skipped=$(grep -acE "^$3ok .*# SKIP" "$2") || true
	PASSED=$((PASSED + $(grep -acE "^$3ok " "$2" || true) - skipped))
	while read -r line; do
		fail "$1: $line"
	done < <(grep -aE "^$3not ok " "$2")
	echo "      $1: $results cases, $skipped skipped"
	[ "$results" -ge "$4" ] || fail "$1: only $results of $4 cases ran"
}

# once COMMAND...: for what no kernel changes, in a group that may run in parts. The debug kernel's does it.
once() {
	[[ $UNIT == *:* && $UNIT != *:debug ]] || "$@"
}

# with_ccache COMMAND...: for a build that must start from nothing, but need not compile again.
with_ccache() {
	PATH=/usr/lib/ccache:$PATH CCACHE_DIR=$KRTS_CACHE/ccache CCACHE_MAXSIZE=2G \
		CCACHE_SLOPPINESS=include_file_ctime,include_file_mtime "$@"
}

# quickly COMMAND...: leaves the debug kernel's scan for leaks, which takes 10 seconds, to "make test-all".
quickly() {
	if [ -n "${EVERYTHING:-}" ]; then "$@"; else KRTS_NO_LEAK_SCAN=1 "$@"; fi
}

all_kernels() {
	echo "${KERNELS[@]}"
}

stock_kernels() {
	echo "${STOCK[@]}"
}

# The tests name a kernel as "krts run" does, or as in "6.12@arm64".
arch_of() {
	if [[ $1 =~ @(arm64|s390x)$ ]]; then echo "${BASH_REMATCH[1]}"; else echo x86_64; fi
}

select_guest() {
	select_arch "$(arch_of "$1")"
	select_kernel "${1%@"$GUEST_ARCH"}"
}

# kernel_has KERNEL OPTION
kernel_has() (
	select_guest "$1"
	grep -qx "CONFIG_$2=y" "$KERNEL_BUILD/include/config/auto.conf"
)

# racing KERNEL COMMAND...: the guest's CPUs really run at once, if that is safe; see arch.sh.
racing() {
	if [ "$1" = debug ]; then
		KRTS_QEMU_ARGS="${KRTS_QEMU_ARGS:-} -accel tcg,thread=multi" "${@:2}"
	else
		"${@:2}"
	fi
}

# guest KERNEL ARGUMENT...: captures one "krts run".
guest() {
	local arch

	arch=$(arch_of "$1")
	capture "$KRTS_ROOT/scripts/krts" run --timeout 1200 --arch "$arch" \
		--kernel "${1%@"$arch"}" "${@:2}"
}
