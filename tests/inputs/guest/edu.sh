# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# For the driver in either language.

driver=/sys/bus/pci/drivers/edu
device=$(basename $driver/0000*)
piece=$driver/$device/piece

# blocked FILE STEP...: leaves poke waiting, and sets waiter.
blocked() {
	poke /dev/edu "$2" >"/tmp/$1" &
	waiter=$!
	await is_asleep $waiter
}

rebind() {
	echo "$device" >$driver/unbind
	wait
	echo "$device" >$driver/bind
}

has "it reads the device's version" "$(dmesg)" "edu: $device has version 1 0"
is "there is nothing to read yet" "$(poke /dev/edu poll=0 nonblock read=10)" "0 0 EAGAIN"
is "an interrupt brings a factorial" "$(poke /dev/edu factorial=0 factorial=12)" "1 479001600"
is "wrong requests are refused" "$(poke /dev/edu factorial=13 bad_factorial ioctl=9)" \
	"EINVAL EFAULT ENOTTY"

blocked first read=100
blocked second read=5
blocked poller poll=-1
poke /dev/edu write=10 >/dev/null
wait
is "a write wakes readers and pollers" "$(cat /tmp/first /tmp/second /tmp/poller | xargs)" "10 5 1"
is "a page comes back by DMA" "$(poke /dev/edu write=4096 read=4096 read_at=4090 read_at=4096)" \
	"4096 4096 6 0"
is "counts may be zero or huge" "$(poke /dev/edu write=0 read=0 write=8192 read=1048576)" \
	"0 0 4096 4096"
is "and so may positions" "$(poke /dev/edu read_at=9000000000000000000)" 0
is "bad pointers are refused" "$(poke /dev/edu bad_read=10 bad_write=10 bad_read=-1 read=9)" \
	"EFAULT EFAULT EFAULT 9"
for reader in 1 2 3 4 5 6; do
	poke /dev/edu read=4096 factorial=$reader read=4096 &
done >/tmp/readers
wait
is "readers can run at once" "$(sort -k2n /tmp/readers | cut -d' ' -f2,3 | xargs)" \
	"1 4096 2 4096 6 4096 24 4096 120 4096 720 4096"

is "an attribute takes a line" "$(put "$piece" '1024\n')$(cat "$piece")" 1024
is "or no line end, or another base" "$(put "$piece" '16#200#')$(cat "$piece")" 512
is "and refuses the rest" "$(for text in 255 2049 -1 1e9 many '\n' '5\0005'; do put "$piece" $text; done |
	uniq -c | xargs)$(cat "$piece")" "7 Invalid argument512"

blocked killed write=4096
kill -9 $waiter
wait
is "a killed writer leaves it working" "$(poke /dev/edu write=600 read=4096)" "600 600"

# The smallest pieces make it last longest: over three seconds.
put "$piece" 256
blocked writer write=4096
rebind
is "unbinding ends a transfer" "$(cat /tmp/writer)" ENODEV
blocked reader read=10
blocked poller poll=-1
rebind
is "and a read, and a poll" "$(cat /tmp/reader /tmp/poller | xargs)" "ENODEV 24"
is "it works when it is bound again" "$(poke /dev/edu write=3000 read=4096)" "3000 3000"

poke /dev/edu read=1 pause read=1 write=1 factorial=1 poll=0 >/tmp/held &
await test -e /tmp/paused
is "it unloads with a file open" "$(rmmod edu 2>&1)$(ls /dev/edu 2>/dev/null)" ""
touch /tmp/resume
wait
is "which then has no device" "$(cat /tmp/held)" "1 0 ENODEV ENODEV ENODEV 24"
