# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash

tracing=/sys/kernel/tracing
on_fault=/sys/module/krts/parameters/on_fault
waiting=/sys/module/probe/parameters/waiting
range="Numerical result out of range"

act() {
	put /proc/probe "$1"
}

field() {
	sed -n "s/^  $1: //p" /sys/kernel/debug/krts/clients
}

# load PARAMETER...: prints the error, and then what was logged.
load() {
	dmesg -c >/dev/null
	/sbin/insmod "$@" 2>&1 | sed 's/.*: //'
	dmesg -c | sed 's/^[^]]*] //' | grep -E '^(krts:|\[probe])'
}

# fault_around COMMAND...: runs it after the boundary is entered, and before the fault.
fault_around() {
	act restart
	act wait_then_fault &
	until [ "$(cat $waiting)" = Y ]; do sleep 0.1; done
	"$@"
	echo N >$waiting
	wait
}

# Prints the tracer that is then on.
set_tracer() {
	echo "$1" >$tracing/current_tracer
	cat $tracing/current_tracer
}

# Each way of unwinding, many times: a stale return address would crash one of them.
fault_often() {
	for _ in 1 2 3 4 5 6 7 8; do
		act restart
		act fault
		act restart
		act fault_by_pointer
	done | sort | uniq -c | sed 's/^ *//'
}

act use_memory
is "debugfs: state" "$(field state)" running
is "debugfs: use" "$(field stack_high_water) $(field heap_bytes) $(field heap_peak)" "1234 300 5000"
is "debugfs: no context is held" "$(xargs </sys/kernel/debug/krts/contexts)" "threads: 0"

echo 1 >$tracing/events/krts/krts_fault/enable
is "a fault is an errno" "$(act fault)" "$range"
where='probe.c:[0-9]+: range check failed: 10 is not in 0 \.\. 9'
has "the log names it" "$(dmesg)" "krts: fault in probe: $where \(.*, in task cat\[[0-9]+\]\)"
has "the log has a backtrace" "$(dmesg)" "probe_descend.*\[probe\]"
has "the tracepoint names it" "$(cat $tracing/trace)" "krts_fault: client=probe error=-34 $where"
has "debugfs: last fault" "$(field last_fault)" "^$where"
is "debugfs: stopped" "$(field state) $(field faults)" "stopped 1"
is "a stopped client refuses" "$(act succeed)" "Input/output error"
rmmod probe
is "a stopped client unloads" "$(cat /sys/kernel/debug/krts/clients 2>&1)" ""

is "an errno unwinds the load" "$(load /modules/probe.ko refuse=-19 | sed 's/-19$/-ENODEV/')" "No such device
[probe] first up
krts: probe: elaboration of second failed: -ENODEV
[probe] first down"
has "a fault unwinds the load" "$(load /modules/probe.ko refuse=10 | tr '\n' '|')" \
	"^$range\|.*first up.*fault in probe.*first down"
is "a cycle is named" "$(load /modules/probe.ko cycle=1)" "Too many levels of symbolic links
krts: probe: elaboration cycle: hen needs egg
krts: probe: elaboration cycle: egg needs hen"
has "a huge stack is refused" "$(load /modules/probe.ko stack_size=0xffffffffffffffff)" \
	"stack_size is 18446744073709551615, but the most is 16777216"

rmmod krts
has "a wrong on_fault is refused" "$(load /modules/krts.ko on_fault=ignore | tr '\n' '|')" \
	"^Invalid argument\|krts: on_fault must be warn or panic"
/sbin/insmod /modules/krts.ko
/sbin/insmod /modules/probe.ko
is "on_fault is warn by default" "$(cat $on_fault)" warn
is "on_fault is read as typed" "$(put $on_fault ' PANIC\r\n')$(cat $on_fault)" panic
is "on_fault outlasts a wrong value" "$(put $on_fault '%%s') $(cat $on_fault)" "Invalid argument panic"
echo warn >$on_fault

dmesg -c >/dev/null
is "fifty faults are counted" "$(act flood) $(field faults)" "$range 50"
has "their reports are limited" "$(dmesg | grep -c 'fault in probe')" '^([1-9]|[12][0-9])$'

# Reading the freed header is itself a report under KASAN.
if ! grep -q kasan_report /proc/kallsyms; then
	act restart
	has "a double free is a fault" "$(act free_twice) $(field last_fault)" "recoverable.*already free"
fi

printf '%s\n' ':mod:krts' ':mod:probe' vfs_write >$tracing/set_ftrace_filter
is "function_graph starts inside a boundary" "$(fault_around set_tracer function_graph | xargs)" \
	"function_graph $range"
is "function_graph is on" "$(fault_often)" "16 $range"
has "function_graph saw the frames" "$(cat $tracing/trace)" "probe_check"
is "function_graph stops inside a boundary" "$(fault_around set_tracer nop | xargs)" "nop $range"

for function in probe:probe_check probe:probe_descend krts:__krts_raise krts:krts_unwind vfs_write; do
	echo "r64:probes/${function#*:} $function" >>$tracing/kprobe_events
done
echo 1 >$tracing/events/probes/enable
is "kretprobes are on" "$(grep -c '^r64:' $tracing/kprobe_events) $(fault_often)" "5 16 $range"
has "kretprobes see returns past the boundary" "$(cat $tracing/kprobe_profile)" "vfs_write +[1-9]"
# 96 frames were discarded and the probe has 64 entries, so after a leak it would miss these 6.
act restart
act descend
has "kretprobes get their entries back" "$(cat $tracing/kprobe_profile)" "probe_descend +6 +0$"
is "both are on" "$(set_tracer function_graph) $(fault_often)" "function_graph 16 $range"
set_tracer nop >/dev/null
echo 0 >$tracing/events/probes/enable
echo >$tracing/kprobe_events
