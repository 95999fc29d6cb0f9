# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# On gpio-sim where the kernel has it, or else on the board's own chip.

chip=9030000.pl061
if mount -t configfs config /sys/kernel/config 2>/dev/null && cd /sys/kernel/config/gpio-sim; then
	chip=simulated
	mkdir -p sim/bank
	echo $chip >sim/bank/label
	echo 1 >sim/live
fi
cd /sys/module/blinker || exit

is_at() {
	if [ $chip = simulated ]; then
		grep -qx "$(echo "$1" | sed 's/hi/1/; s/lo/0/')" /sys/devices/platform/gpio-sim.0/*/sim_gpio0/value
	else
		grep -qE "blinker *\) out $1" /sys/kernel/debug/gpio
	fi
}

is "a chip must exist" "$(put chip 'no%%s')$(cat chip)" "No such device"
is "a period must be in range" "$(put period 0.01)$(put period 61)$(cat period)" \
	"Invalid argumentInvalid argument1.000"
is "both can be set" "$(put period '0.5\n')$(put chip "$chip\n")$(cat period chip | xargs)" "0.500 $chip"
is "it blinks" "$(for level in hi lo hi lo; do await is_at $level && echo $level; done | xargs)" \
	"hi lo hi lo"
held=$(grep -c blinker /sys/kernel/debug/gpio)
rmmod blinker
is "unloading frees the line" "$held $(grep -c blinker /sys/kernel/debug/gpio)" "1 0"
