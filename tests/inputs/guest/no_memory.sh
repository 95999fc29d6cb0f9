# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Fails the allocations of loading krts.ko in turn. Its own are the last that a load makes.

# Succeeds if the load has an allocation with this number.
load_failing() {
	FAIL_NTH=$1 /sbin/insmod /modules/krts.ko 2>>/tmp/errors
	status=$?
	[ $status = 1 ] || rmmod krts
	[ $status != 3 ]
}

rmmod hello krts
last=0
for step in 1024 512 256 128 64 32 16 8 4 2 1; do
	if load_failing $((last + step)); then last=$((last + step)); fi
done

: >/tmp/errors
for nth in $(seq $((last - 159)) $last); do
	load_failing "$nth"
done
is "each failure is -ENOMEM" "$(sed 's/.*: //' /tmp/errors | sort -u)" "Cannot allocate memory"
has "the failures reach back to the first allocation" "$(dmesg)" "krts_blocks_init"
/sbin/insmod /modules/krts.ko
is "a later load works" "$(/sbin/insmod /modules/hello.ko; echo $?)" 0
