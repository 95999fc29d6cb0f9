# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# Fails the allocations of loading krts.ko in turn. Its own are the last that a load makes.

tracing=/sys/kernel/tracing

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

# Backwards, until the load fails before krts's own code has begun.
: >/tmp/errors
echo 1 >$tracing/events/initcall/initcall_start/enable
for nth in $(seq $last -1 1); do
	: >$tracing/trace
	load_failing "$nth"
	grep -q initcall_start $tracing/trace || break
done
is "each failure is -ENOMEM" "$(sed 's/.*: //' /tmp/errors | sort -u)" "Cannot allocate memory"
is "the failures reach back to the first allocation" $((nth > 1 && last - nth > 64)) 1
/sbin/insmod /modules/krts.ko
is "a later load works" "$(/sbin/insmod /modules/hello.ko; echo $?)" 0
