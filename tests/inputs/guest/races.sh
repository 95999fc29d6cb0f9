# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# CYCLES is set by the caller. Each loads the three modules in turn, with a fault that is
# due at about the time of the unload, or none.

rmmod race_c race_sfp race_jorvik
dmesg -c >/dev/null
: >/tmp/log
for cycle in $(seq "$CYCLES"); do
	for module in race_c race_sfp race_jorvik; do
		if /sbin/insmod "/modules/$module.ko" "place=$((cycle % 5)) fuse=$((cycle * 37 % 120))"; then
			usleep $((cycle * 7919 % 30000))
			rmmod $module || echo stuck
		fi
	done 2>/dev/null
	dmesg -c >>/tmp/log
done >/tmp/errors

count() {
	grep -cE "$1" /tmp/log
}

is "every module unloads" "$(cat /tmp/errors)$(grep race /proc/modules)" ""
is "no task is left" "$(cat /proc/[0-9]*/comm | grep -cE '^(left|right|umpire|sleeper)$')" 0
is "no context is left" "$(xargs </sys/kernel/debug/krts/contexts)" "threads: 0"
is "no finalizer is skipped" "$(count 'left open: ?[^0 ]')" 0
has "the library is finalized" "$(count 'left open: 0')" '^[1-9]'
is "the only faults are the planted ones" "$(count 'fault in')" "$(count 'fault in .* race(_c.c:18|.adb:16):')"
has "C faults" "$(count 'fault in race_c')" '^[1-9]'
has "ravenscar-sfp faults" "$(count 'fault in race_sfp')" '^[1-9]'
has "jorvik faults" "$(count 'fault in race_jorvik')" '^[1-9]'
has "handlers fault" "$(count 'fault in .* in hardirq')" '^[1-9]'
echo "# $(count 'fault in') faults in $((3 * CYCLES)) loads"
