# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Threads oops inside callbacks, with locks held.

dies_in=/sys/module/subject/parameters/dies_in_
echo 0 >/proc/sys/kernel/panic_on_oops

has_died() {
	grep -q 'last_fault: .*the thread died at rig_oops' /sys/kernel/debug/krts/clients
}

# survives MODULE COMMAND: prints the status of the unload, and how many threads are inside.
survives() {
	sh -c "$2" 2>/dev/null
	await has_died || echo nobody died
	rmmod "$1"
	echo "$? $(sed 's/.*: //' /sys/kernel/debug/krts/contexts | xargs)"
	/sbin/insmod "/modules/$1.ko"
}

is "a death in a write leaves nothing" "$(survives subject 'echo d >/dev/subject')" "0 0"
is "nor one in an open" "$(survives subject "echo 1 >${dies_in}open; : </dev/subject")" "0 0"
is "in a poll" "$(survives subject "echo 1 >${dies_in}poll; poke /dev/subject poll=1000")" "0 0"
is "in a release" "$(survives subject "echo 1 >${dies_in}release; : </dev/subject")" "0 0"
is "in sysfs" "$(survives subject 'echo d >/sys/module/subject/do')" "0 0"
is "in debugfs" "$(survives subject 'echo d >/sys/kernel/debug/subject/do')" "0 0"
is "in a work item" "$(survives subject 'echo w >/dev/subject')" "0 0"
is "which runs again after a load" "$(survives subject 'echo w >/dev/subject')" "0 0"
is "in Ada" "$(survives holder 'echo die >/sys/module/holder/do')" "0 0"

put /dev/subject s >/tmp/waiter &
await grep -qE ': [1-9]' /sys/kernel/debug/krts/contexts
sh -c 'echo d >/dev/subject' 2>/dev/null
wait
is "a second visitor's death ends the first one's wait" "$(cat /tmp/waiter)" "Input/output error"
is "and leaves nothing either" "$(survives subject :)" "0 0"
is "krts itself can be unloaded" "$(rmmod subject holder rig krts 2>&1)" ""
is "no checker has seen more" "$(dmesg | grep -cE 'BUG: KASAN|corruption|refcount_t|still waiting')" 0
