# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Exceptions between modules, at their ends, and under the kernel's tracers.

tracing=/sys/kernel/tracing

# load PARAMETER...: prints the error, and then what was logged.
load() {
	dmesg -c >/dev/null
	/sbin/insmod /modules/borrower.ko "$@" 2>&1 | sed 's/.*: //'
	rmmod borrower 2>/dev/null
	dmesg | sed 's/^[^]]*] //' | grep -E '^(krts: fault|\[(borrower|lender))' | tr '\n' '|'
}

rmmod borrower
usual="[lender] finalize 1|[borrower] lent|[lender] finalize 2|[borrower] caught lent|"
usual="${usual}[borrower] finalize 12|[borrower] finalize 11|"
is "an exception crosses from another module" "$(load)" "$usual"
has "and back through an access value" "$(load trouble=3)" '^.lender. finalize 3\|.borrower. caught called back\|'
has "a failed elaboration finalizes what it made" "$(load trouble=1)" \
	"borrower.adb:12: division by zero: .*\|.borrower. finalize 0\|$"
has "a finalizer that raises at unload stops no other" "$(load trouble=2)" \
	"finalize-12\|.borrower. finalize 11\|.*traced.adb:13: Program_Error: .*REFUSAL: not now"

echo :mod:krts >$tracing/set_ftrace_filter
echo function_graph >$tracing/current_tracer
is "function_graph is on" "$(load)" "$usual"
has "and saw the raise" "$(cat $tracing/trace)" 'krts_ada_throw'
echo nop >$tracing/current_tracer
echo 'r:probes/throw krts_ada_throw' >$tracing/kprobe_events
# The raise never returns, so only a probe at its entry can show that it was reached.
echo 'p:probes/thrown krts_ada_throw' >>$tracing/kprobe_events
echo 1 >$tracing/events/probes/enable
is "a kretprobe is on the raise" "$(load)" "$usual"
has "which was reached" "$(xargs <$tracing/kprobe_profile)" '^throw [0-9]+ 0 thrown [1-9]'
echo 0 >$tracing/events/probes/enable
echo >$tracing/kprobe_events
