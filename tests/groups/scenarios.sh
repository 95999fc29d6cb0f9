# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Modules loaded and driven as users do it.

# scenario KERNEL DIR SCRIPT STATUS [OPTION...]: runs tests/inputs/guest/SCRIPT.sh, after any PROLOGUE.
scenario() {
	local script=tests/inputs/guest/$3.sh prologue=${PROLOGUE:-:}

	[ "$4" != 3 ] || prologue+="; trap '$NO_LEAK_SCAN' EXIT"
	guest "$1" "${@:5}" "$2" -- "$prologue; $(cat tests/inputs/guest/tap.sh "$script")"
	count_tap "$3 on $1" "$OUT" '' "$(grep -cE '^(is|has) ' "$script")"
	expect "$3 on $1 ends with $4" "$4"
}

try_hello() {
	guest "$1" samples/hello
	expect "hello on $1" 0
	expect_output "hello on $1 prints" <<'END'
Forty Two
The answer is 42
Squares: 1 4 9 16 25
2 ** 100 = 1267650600228229401496703205376
16#FF# -007
TRUE LF CLOUDY
Price: 19.99, time: 1.500000000
END
}

try_faults() {
	guest "$1" samples/faults
	expect "faults on $1" 1 'fault in faults: faults.c:12: range check failed' 'Call [Tt]race'
	check "faults on $1 gives each errno" test \
		"$(sed -n 's/  returned \(.*\), and the next call -5/\1/p' "$OUT" | xargs)" = \
		"-34 -34 -75 -33 -14 -131 -22 -131 -12"
}

# unsafe KERNEL ACT REASON [OPTION]: a kernel without the option cannot tell.
unsafe() {
	guest "$1" tests/inputs/probe -- "echo $2 >/proc/probe; echo returned"
	if [ $# = 4 ] && ! kernel_has "$1" "$4"; then
		expect "$2 on $1, which has no $4, is a plain fault" 1 'fault in probe' 'write error'
		return
	fi
	expect "$2 on $1 is not recovered from" 3 "probe cannot recover from the fault at .*: $3"
	expect_output "$2 on $1 does not return" <<<"first up"
}

test_scenarios() {
	local kernel

	for kernel in "${KERNELS[@]}"; do
		scenario "$kernel" samples/gauge gauge 0
		scenario "$kernel" tests/inputs/probe probe 1
	done
	for kernel in "${STOCK[@]}"; do
		try_hello "$kernel"
		try_faults "$kernel"
		unsafe "$kernel" hold_spinlock "a spinlock" PREEMPT_COUNT
	done
	for kernel in "${STOCK[@]}"; do
		[ -n "${EVERYTHING:-}" ] || [ "$kernel" = "${STOCK[-1]}" ] || continue
		unsafe "$kernel" hold_rcu ".*the RCU read lock is held" PREEMPT_COUNT
		unsafe "$kernel" disable_irqs "interrupts are not as they were"
		unsafe "$kernel" no_boundary "it is outside any boundary"
		unsafe "$kernel" no_scope "it is outside any boundary"
		guest "$kernel" --param krts.on_fault=panic tests/inputs/probe -- 'echo fault >/proc/probe'
		expect "on_fault=panic on $kernel" 3 "Kernel panic.*krts: fault in probe: probe.c:[0-9]+"
	done
}
