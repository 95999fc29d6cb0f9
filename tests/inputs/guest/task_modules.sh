# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash

tracing=/sys/kernel/tracing

# Prints what was logged since it was last called.
logged() {
	dmesg -c | sed 's/^[^]]*] //' | grep -E '^(krts|.?crew)' | tr '\n' '|'
}

# about TASK
about() {
	sed -n "\\|^crew/$1\$|,/^crew/p" /sys/kernel/debug/krts/tasks | tr -s '\n ' '  '
}

is_so() {
	about "$1" | grep -qE "$2"
}

# Leaves a system call in the entry, and sets waiter.
start_waiter() {
	put /proc/crew wait >/tmp/waiter &
	await sh -c "grep -q orders.adb:$entry_line $tracing/trace"
	waiter=$(sed -n "s/.*orders.adb:$entry_line caller=\([0-9]*\).*/\1/p" $tracing/trace | tail -n 1)
	: >$tracing/trace
}

reload() {
	rmmod crew
	/sbin/insmod /modules/crew.ko
}

entry_line=$(grep -n 'Desk.Pass;' orders.adb | cut -d: -f1)
echo 1 >$tracing/events/krts/enable
await is_so ticker 'releases: ([5-9]|[0-9]{2})'
has "debugfs shows a periodic task" "$(about ticker)" \
	'priority: 7 cpu: 1 releases: [1-9][0-9]* deadline_misses: [1-9][0-9]* longest_run_ns: [1-9]'
has "and its lateness" "$(about ticker)" 'worst_lateness_ns: [1-9][0-9]* lateness_under_[0-9]+_us: [1-9]'
has "and a queued task" "$(about worker)" 'state: queued'
has "and a dead one" "$(about brief)" 'state: terminated'
await grep -q krts_release $tracing/trace
has "releases are traced" "$(cat $tracing/trace)" 'krts_release: client=crew task=ticker lateness_ns='

logged >/dev/null
put /proc/crew identify
has "a system call has an identity" "$(logged)" '^.crew. thread [0-9]+ TRUE'
put /proc/crew throw
put /proc/crew throw
is "an exception leaves C's and Ada's objects" "$(logged)" \
	"[crew] handled JAMMED|[crew] handled JAMMED|"

start_waiter
put /proc/crew open
wait
has "entries are traced" "$(cat $tracing/trace)" \
	"krts_entry_serve: client=crew call=orders.adb:$entry_line caller=$waiter count=0"
is "a system call passes an entry" "$(cat /tmp/waiter)$(logged)" "[crew] finalized S|"

start_waiter
kill "$waiter"
wait
is "or is killed there, with no fault" "$(logged)" "[crew] finalized S|"

start_waiter
put /proc/crew fault
wait
is "a fault frees it" "$(cat /tmp/waiter)" "Input/output error"
await is_so ticker 'state: terminated'
has "and names the task" "$(logged)" 'fault in crew: orders.adb:[0-9]+: range check .* in task worker'
has "which is shown" "$(about worker)" 'state: faulted'
has "and stops the others" "$(about ticker)" 'state: terminated'
reload
logged >/dev/null

put /proc/crew overflow
await is_so worker 'state: faulted'
has "so does an overflow in a protected action" "$(logged)" 'does not fit the kernel stack .* task worker'
reload
logged >/dev/null

start_waiter
reload
wait
has "unloading ends a system call" "$(cat /tmp/waiter)" "shutdown"
has "and finalizes the tasks before the library" "$(logged)" '^(.crew. finalized [SW].){2}.crew. finalized L.$'

put /proc/crew spin
rmmod crew
has "a task that will not stop is named, and waited for" "$(logged)" \
	'^krts: crew: still waiting for task worker.[0-9]+. to stop.*finalized W.*finalized L'

has "a fault in activation fails the load" "$(/sbin/insmod /modules/crew.ko stillborn=1 2>&1)" \
	'out of range'
has "and finalizes" "$(logged)" 'range check .* in task brief.*finalized L'
