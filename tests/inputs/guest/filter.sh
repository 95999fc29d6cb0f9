# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash

cd /sys/module/filter || exit
ip link set lo up

# knock PORT: nothing listens, so a packet that gets through is refused at once.
knock() {
	nc -w 1 127.0.0.1 "$1" 2>&1 </dev/null | sed 's/.*: //'
}

has "a packet gets through" "$(knock 7)$(cat dropped)" 'refused0$'
put port '7\n'
has "unless its port is blocked" "$(knock 7)" 'timed out'
has "and then it is counted" "$(cat dropped)" '^[1-9]'
has "other ports are open" "$(knock 1792)" refused
has "and other protocols, in fragments too" "$(ping -c 1 -s 65500 127.0.0.1)" '1 packets received'
is "a port must be one" "$(put port 65536)$(cat port)" "Invalid argument7"
rmmod filter
has "unloading opens it" "$(knock 7)" refused
