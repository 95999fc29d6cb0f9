# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash

shifts=/sys/module/shifts/parameters
cpu=/sys/devices/system/cpu/cpu1/online

is_past() {
	[ "$(cat "$1")" -gt "$2" ]
} 2>/dev/null

# Prints the CPUs of both tasks, once they have run for a while.
places() {
	echo 0 | tee $shifts/runs >$shifts/ticks
	await is_past $shifts/runs 3 && await is_past $shifts/ticks 3 || echo idle
	for task in worker ticker; do
		sed -n 's/^Cpus_allowed_list:\s*//p' "/proc/$(pidof $task)/status"
	done | xargs
}

# sleep_to DEPTH STATE
sleep_to() {
	echo "$1" >/sys/power/pm_test
	put /sys/power/state "$2"
}

echo 1 >/sys/module/suspend/parameters/pm_test_delay
is "tasks start on their CPU" "$(places)" "1 1"
echo 0 >$cpu
is "stay together while it is away" "$(places)" "0 0"
echo 1 >$cpu
is "and get it back" "$(places)" "1 1"

loaders=
for module in plain_main task_main; do
	rmmod $module
	/sbin/insmod /modules/$module.ko goes_on=1 &
	loaders="$loaders $!"
	await is_past /sys/module/$module/parameters/count 0
done
is "no task or main procedure blocks a suspend" "$(sleep_to devices freeze)$(cat $shifts/suspends)" 1
is "or holds it up" "$(dmesg | grep -cE 'has not come to a wait|tasks run again')" 0
if grep -q deep /sys/power/mem_sleep; then
	echo deep >/sys/power/mem_sleep
	sleep_to processors mem
fi
is "tasks have their CPU after it" "$(places)" "1 1"
is "and did not run while the device was suspended" "$(cat $shifts/runs_while_suspended)" 0
is "none ever preempted another" "$(cat $shifts/intrusions)" 0
echo 1 >$shifts/hides_lock
places >/dev/null
is "a task that is held with a lock is let go in the end" \
	"$(sleep_to devices freeze)$(dmesg | grep -c 'tasks run again')" 1
echo 0 | tee /sys/module/*_main/parameters/goes_on >/dev/null
statuses=
for loader in $loaders; do
	wait "$loader"
	statuses=$statuses$?
done
is "the main procedures ran to their ends" "$statuses" 00
