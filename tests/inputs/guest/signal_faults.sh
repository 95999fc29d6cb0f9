# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash

own=/sys/module/adder

last_fault() {
	dmesg | sed -n 's/.*fault in adder: //p' | tail -n 1
}

is "Ada can handle a broken clock constraint" "$(put $own/a 1)" "Operation not permitted"
is "and a division by zero" "$(put $own/b 0)$(put $own/a 1)" "Operation not permitted"
is "which leave the state as it was" "$(put $own/b 1)$(put $own/a 5)$(cat $own/a)" 105
has "an overflow that nothing handles is a fault" "$(put $own/a 2147483647; last_fault)" \
	'^sums.sig:3: overflow check failed: \(total \$ init 100\) \+ a / b '
rmmod adder
/sbin/insmod /modules/adder.ko
has "and so is an assertion" "$(put $own/b 1; put $own/a -87; last_fault)" \
	'^sums.sig:4: assertion failed: \(total /= 13\)'
