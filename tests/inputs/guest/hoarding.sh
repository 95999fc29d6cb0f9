# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Users without privilege run correct drivers out of memory.

groups=/tmp/groups
mkdir $groups
mount -t cgroup2 none $groups
echo +memory >$groups/cgroup.subtree_control

# limited NAME COMMAND: in a group with 32 MiB. Prints how it ended.
limited() {
	mkdir "$groups/$1"
	echo 32M >"$groups/$1/memory.max"
	sh -c "echo \$\$ >$groups/$1/cgroup.procs; exec $2" || echo killed
} 2>/dev/null

# peak MODULE: in MiB.
peak() {
	echo $(($(grep -A6 -x "$1" /sys/kernel/debug/krts/clients | sed -n 's/.*heap_peak: //p') >> 20))
}

states() {
	sed -nE 's/.*(state|faults): //p' /sys/kernel/debug/krts/clients | xargs
}

has "opening until the limit ends the process or its call" "$(limited opener 'hoard /dev/holder')" \
	'^(killed|ENOMEM|ENOMEMkilled)$'
has "the memory was charged to it" "$(peak holder)" '^(1[6-9]|2[0-9]|3[0-3])$'
has "so it is under a spinlock" "$(limited writer 'hoard /dev/subject a')" '^(killed|ENOMEM|ENOMEMkilled)$'
has "where the limit holds too" "$(peak subject)" '^([89]|1[0-7])$'
is "with no limit it gets an errno before the machine runs out" "$(hoard /dev/holder)" ENOMEM
has "which is most of the memory" "$(peak holder)" '^[5-9][0-9][0-9]$'
is "small blocks do too, after that peak" "$(hoard /dev/holder small)" ENOMEM
is "nobody else was killed for it" "$(dmesg | grep -c 'Out of memory: Killed')" 0
is "a size past the limit fails only its call" "$(put /dev/subject h)" "Cannot allocate memory"
has "and is logged with its place" "$(dmesg)" 'subject: subject.c:[0-9]+: cannot allocate 2147483648 bytes'
before=$(grep heap_bytes /sys/kernel/debug/krts/clients)
is "a file is freed though its release runs out" \
	"$(put /dev/holder greedy; grep heap_bytes /sys/kernel/debug/krts/clients)" "$before"
is "an empty pool fails only its call" "$(hoard /dev/subject p)" ENOMEM
is "the drivers go on" "$(states) $(poke /dev/holder write=1)" "running 0 running 0 1"
