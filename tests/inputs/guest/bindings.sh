# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash

own=/sys/module/bindings
driver=/sys/bus/platform/drivers/traps
ip link set lo up

order() {
	put $own/do "$1"
}

# Prints the faults since it was last called, and whether the module unloaded with no lock held.
reload() {
	rmmod bindings
	dmesg -c | sed -nE 's/.*fault in bindings: (traps.adb):[0-9]+: ([^(]*).*/\1 \2/p; s/.*bindings: (unlocked)/\1/p' |
		xargs
	/sbin/insmod /modules/bindings.ko
}

has_faulted() {
	grep -q stopped /sys/kernel/debug/krts/clients
}

# trap_in CALLBACK COMMAND...
trap_in() {
	put $own/trap "$1" >/dev/null
	shift
	"$@" >/tmp/result 2>&1
	await has_faulted
	reload
}

rebind() {
	put $driver/unbind traps
	put $driver/bind traps
}

is "each file has its own state" "$(cat /dev/traps /dev/traps)" " 1 2 3 1 2 3"
is "and is released" "$(cat $own/releases)" 2
has "a node can have a mode and a major" "$(stat -c '%a %t' /dev/traps)" '^640 [^a]'
is "a write takes what it has room for" "$(poke /dev/traps write=100)" 8
is "a wait can time out" "$(poke /dev/traps ioctl=1)" ETIMEDOUT
is "work, a timer and an interrupt each complete one" \
	"$(order queue; order timer; order interrupt; poke /dev/traps ioctl=0 ioctl=0 ioctl=0 ioctl=1)" \
	"0 0 0 ETIMEDOUT"
is "cancelled ones do not" "$(order cancel; poke /dev/traps ioctl=8)" ETIMEDOUT
is "a line follows its wiring" "$(cat /sys/module/board/parameters/level; order light
	cat /sys/module/board/parameters/level)" "$(printf 'Y\nN')"
order log
has "the log has levels, and text stays text" "$(dmesg -r | tr '\n' '|')" \
	'<3>[^|]*bindings: 100%s.<3>[^|]*bindings: <0>two'

share=/sys/kernel/debug/bindings/share
is "debugfs takes a value" "$(put $share ' 42\r\n')$(cat $share)" 42
is "but not one outside its subtype" "$(put $share 101)$(cat $share)" "Invalid argument42"
is "an enumeration is in any case" "$(put $own/trap nOnE)$(cat $own/trap)$(put $own/trap no)" \
	"NONEInvalid argument"
has "text that is too long is refused" "$(cat $own/do 2>&1)" 'too large'
is "a name may hold %s" "$(order 'name=a%%s%%n')$(ls /dev/a%*)" '/dev/a%s%n'
is "missing operations are refused" "$(poke /dev/a%s%n read=1 write=1 ioctl=1 poll=0)" \
	"EINVAL EINVAL ENOTTY 1"
is "names that are not are refused" "$(for name in '' ../x a/b . 'a\tb' "$(printf '%064d' 0)"; do
	order "name=$name"; done | uniq -c | xargs)" "6 Invalid argument"

releases=$(cat $own/releases)
poke /dev/traps ioctl=0 pause poll=0 >/tmp/waiter &
await is_asleep $!
order later
put $driver/unbind traps
await test -e /tmp/paused
is "unbinding releases an open file" "$(cat $own/releases)" $((releases + 1))
touch /tmp/resume
wait
is "only once, and ends its wait" "$(cat $own/releases /tmp/waiter | xargs)" "$((releases + 1)) ENODEV 0 24"
is "what has gone is ignored or refused" "$(order queue)$(order timer)$(order light)" "No such device"
is "none of that was a fault" "$(reload)" unlocked

poke /dev/traps ioctl=0 >/tmp/waiter &
await is_asleep $!
fault="traps.adb assertion failed: traps.adb:$(grep -n 'Here /= Trap' /work/traps.adb | cut -d: -f1) unlocked"
is "a fault in show is survived" "$(trap_in show cat $own/trap)" "$fault"
wait
is "and ends a wait" "$(cat /tmp/waiter)" EIO
is "in store" "$(trap_in store true)" "$fault"
is "in probe" "$(trap_in probe rebind)" "$fault"
is "in remove" "$(trap_in remove rebind)" "$fault"
is "in open" "$(trap_in open poke /dev/traps)$(cat /tmp/result)" "${fault}ENOTRECOVERABLE"
is "in read" "$(trap_in read poke /dev/traps read=1 read=1)$(cat /tmp/result)" "${fault}ENOTRECOVERABLE EIO"
is "in write" "$(trap_in write poke /dev/traps write=1)" "$fault"
is "in ioctl" "$(trap_in ioctl poke /dev/traps ioctl=1)" "$fault"
is "in poll" "$(trap_in poll poke /dev/traps poll=0)$(cat /tmp/result)" "${fault}24"
is "in release" "$(trap_in release poke /dev/traps)" "$fault"
is "in work" "$(trap_in queue order queue)" "$fault"
is "in a timer" "$(trap_in timer order timer)" "$fault"
is "in an interrupt" "$(trap_in interrupt order interrupt)" "$fault"
is "in a hook" "$(trap_in hook ping -c 1 -W 1 127.0.0.1)" "$fault"
has "which then drops" "$(cat /tmp/result)" '0 packets received'

has "a register must be mapped" "$(trap_in none order beyond)" 'no register of 4 bytes at 1048576.* unlocked'
has "a lock cannot be taken twice" "$(trap_in none order twice)" 'holds this lock already unlocked'
has "or released out of order" "$(trap_in none order crossed)" 'only the last lock.* unlocked'
has "or kept" "$(trap_in none order kept)" 'still held at the return to C unlocked'
has "or slept under" "$(trap_in none order sleep)" 'in atomic context unlocked'
has "a callback cannot remove itself" "$(trap_in none order self)" 'cannot wait for itself'
has "an object must outlive the call" "$(trap_in none order stack)" 'on the stack'
