# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Shows that each kind of kernel report and build warning fails a run.

# planted KERNEL BUG PATTERN...
planted() {
	KRTS_NO_LEAK_SCAN=$([ "$2" = leak ] || echo 1) guest "$1" --param "bug=$2" tests/inputs/planted
	expect "a planted $2 fails the run" 3 "${@:3}"
}

replay_log() {
	printf '%s\r\n' '<12>[ 1.000000] krts-lab: started' 'one <3' 'two <3>[ 1.' \
		'** replaying previous printk message **' '<6>[ 1.100000] [mine] three' \
		'<12>[ 2.000000] krts-lab: finished' | "$(tool console gcc)" mine
}

test_planted() {
	local tool

	capture replay_log
	expect_output "a record that the kernel began twice stays out of the output" <<<$'one <3\r\ntwo three'

	KRTS_KERNEL_ARGS=kasan_multi_shot planted debug kasan \
		'KASAN: .* in '{overrun_stack,use_after_release,overrun_large_stack} \
		'KASAN: .* in '{use_after_pool_free,overrun_aligned_block}
	planted debug ubsan 'UBSAN: shift-out-of-bounds'
	planted debug lockdep 'circular locking dependency'
	planted debug protected 'circular locking dependency' 'protected object'
	planted debug sleep 'sleeping function called from invalid context'
	planted debug leak 'suspected memory leaks' 'unreferenced object'
	planted 6.12 warn 'WARNING: .* plant'
	planted 6.12 oops 'NULL pointer dereference'
	guest 6.12 --timeout 10 --param bug=hang tests/inputs/planted
	expect "a planted hang fails the run" 3 'the guest hung'

	for tool in objtool modpost; do
		PLANT=$tool guest 6.12 tests/inputs/warnings
		expect "a planted $tool warning fails the build" 2 "$tool" 'gave warnings'
	done
}
