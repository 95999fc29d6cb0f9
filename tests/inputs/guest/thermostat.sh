# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash

switchings() {
	dmesg | sed -n 's/.*\[thermostat\] //p'
}

# has_switched PATTERN COUNT
has_switched() {
	[ "$(switchings | grep -c "$1")" -ge "$2" ]
}

await has_switched . 5
is "it keeps to its band" "$(switchings | head -n 5 | xargs)" \
	"on at 180 off at 206 on at 194 off at 206 on at 194"
echo 250 >/sys/module/thermostat/parameters/setpoint
await has_switched 244 1
is "it follows the setpoint" "$(switchings | grep -E '256|244' | head -n 2 | xargs)" "off at 256 on at 244"
echo 2147483647 >/sys/module/thermostat/parameters/setpoint
dmesg -c >/dev/null
await has_switched . 3
is "but not one that is out of range" "$(switchings | sort -u | xargs)" "off at 256 on at 244"
