# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# SEED and DURATION are set by the caller.

tracing=/sys/kernel/tracing
failslab=/sys/kernel/debug/failslab

# With slub_debug=U: the live blocks that krts, or a module that has gone, allocated.
blocks() {
	cat /sys/kernel/debug/slab/kmalloc-*/alloc_traces 2>/dev/null |
		awk '/age=/ && /\[krts\]|0xffffffffc/ { n += $1 } END { print n + 0 }'
}

# total COLUMN [PATTERN]
total() {
	awk "/${2:-.}/ { n += \$$1 } END { print n + 0 }" /proc/soak
}

with_clients=$(blocks)
rmmod race_c race_jorvik soak_c soak_zfp soak_jorvik
before=$(blocks)
echo 0 >/proc/sys/debug/kprobes-optimization
printf '%s\n' ':mod:krts' ':mod:hub' ':mod:soak_c' >$tracing/set_ftrace_filter
for function in krts:__krts_raise krts:__krts_boundary_end krts:krts_propagate krts:krts_unwind \
	krts:krts_delay_until_at hub:call_a_client; do
	echo "r256:soak/${function#*:} $function" >>$tracing/kprobe_events
done
if [ -d $failslab ]; then
	echo Y >$failslab/task-filter
	echo -1 >$failslab/times
fi

is "the stirring ends well" "$(stir "$SEED" "$DURATION" >/tmp/stirred; echo $?)" 0
echo "# client context operations faults starved refused wrong"
cat /proc/soak /tmp/stirred | sed 's/^/# /'
echo "# $(total 3) operations, $(total 4) planted faults"

is "no result is wrong" "$(total 7)" 0
is "each client has worked in each context" "$(awk '$3 == 0' /proc/soak 2>&1)" ""
is "faults have come in each context" \
	"$(for level in task softirq hardirq NMI; do total 4 " $level "; done | grep -c '^0')" 0
[ -d $failslab ] || has "allocations have failed" "$(cat /sys/module/starve/parameters/failures)" '^[1-9]'
has "kretprobes have fired" "$(cat $tracing/kprobe_profile)" 'call_a_client +[1-9]'
is "there are 10 million operations in 20 minutes" $(($(total 3) >= 10000000 * DURATION / 1200)) 1
is "and 10,000 faults" $(($(total 4) >= 10000 * DURATION / 1200)) 1
echo >$tracing/kprobe_events
rmmod hub
sleep 2
is "no context is left" "$(xargs </sys/kernel/debug/krts/contexts)" "threads: 0"
if [ ! -e /sys/kernel/debug/kmemleak ]; then
	is "the clients' blocks can be seen" $((with_clients > before)) 1
	is "and none is left" "$(blocks)" "$before"
fi
