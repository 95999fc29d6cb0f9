# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash

rig=/sys/module/rig/parameters
drivers=/sys/bus/platform/drivers

# Prints what the rig has noted since it was last called.
events() {
	tr -d '\n' <$rig/events
	printf '\0' >$rig/events
}

order() {
	put /sys/module/holder/do "$1"
}

# Prints Ada's faults and lines since it was last called.
reload() {
	rmmod holder
	dmesg -c | sed -nE 's/.*fault in holder: holding.adb:[0-9]+: ([^(]*).*/\1/p; s/.*\] holder: //p' | xargs
	/sbin/insmod /modules/holder.ko
}

# free_under NUMBER: while a process is in that ioctl.
free_under() {
	poke /dev/holder "ioctl=$1" >/dev/null &
	await is_asleep $!
	order free >/dev/null
	wait
	reload
}

put /dev/subject m
put $drivers/subject/unbind subject
has "remove runs before power goes, and before what devm_ gave after the probe" "$(events)" '^R(PD|DP)$'
put $drivers/subject/bind subject
rmmod subject
has "it can wait at an unload" "$(events)" '^R'
is "and then DMA memory is freed" "$(cat $rig/is_kept)" 0
/sbin/insmod /modules/subject.ko waits_for_nobody=1
rmmod subject
has "but not for ever" "$(events)" '^!'
/sbin/insmod /modules/subject.ko
put /dev/subject f >/dev/null
rmmod subject
is "a faulted platform device keeps its DMA memory" "$(cat $rig/is_kept)" 1

clean='removed 0 -110 unloaded 0'
is "Ada waits at an unload too" "$(reload)" "$clean"
put $drivers/holder/unbind holder
is "freeing a device's state gives its DMA memory back" "$(cat $rig/is_kept) $(reload)" "0 $clean"
order mutex >/dev/null
rmmod holder
is "which a fault prevents" "$(cat $rig/is_kept)" 1
/sbin/insmod /modules/holder.ko
reload >/dev/null

is "closing a file, or a free, ends the timer in it" \
	"$(put /dev/holder linger; order timer; order free; sleep 3; reload)" "$clean"
held='Program_Error: the memory to be freed holds'
is "a held mutex cannot be freed" "$(order mutex >/dev/null; reload)" "$held a lock that is held unloaded 0"
is "nor a spinlock" "$(order spinlock >/dev/null; reload)" "$held a lock that is held unloaded 0"
is "nor another thread's" "$(free_under 1)" "$held a lock that is held unloaded 0"
poke /dev/holder ioctl=2 >/dev/null &
await is_asleep $!
poke /dev/holder ioctl=1 >/dev/null &
await is_asleep $!
order cue
wait
has "nor one that a thread is queued for" "$(reload)" "^$held a lock that (a thread waits for|is held) unloaded 0"
is "nor what a thread waits on" "$(free_under 0)" "$held a queue that a thread waits on unloaded 0"
has "nor a timer, under a lock" "$(order timer; order under >/dev/null; reload)" \
	"^$held a node, .* cannot be ended under a lock"
is "a lock can be on the stack" "$(order local; reload)" "$clean"
is "and its frame can go while it is held" "$(order abandon >/dev/null; reload)" \
	"Program_Error: a lock is still held at the return to C unloaded 0"
