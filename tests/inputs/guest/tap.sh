# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# For scenarios in the guest. Each check prints one line of TAP.

# is NAME ACTUAL EXPECTED
is() {
	if [ "$2" = "$3" ]; then
		echo "ok - $1"
	else
		printf 'not ok - %s\n# got:    %s\n# wanted: %s\n' "$1" "$2" "$3"
	fi
}

# has NAME TEXT PATTERN
has() {
	if echo "$2" | grep -qE -- "$3"; then
		echo "ok - $1"
	else
		is "$1" "$2" "$3"
	fi
}

# put FILE FORMAT: prints the error, if there is one.
put() {
	# shellcheck disable=SC2059 # the tests' own escapes
	printf -- "$2" | cat 2>&1 >"$1" | sed 's/.*: //'
}

# await COMMAND...: until it succeeds, for at most 30 seconds. What follows would show nothing if it did not.
await() {
	for _ in $(seq 600); do
		"$@" && return
		sleep 0.05
	done
	echo "not ok - awaited: $*"
	return 1
}

# is_asleep PID
is_asleep() {
	grep -qE '^State:.[SDI]' "/proc/$1/status" && [ "$(cat "/proc/$1/comm")" = poke ]
}
