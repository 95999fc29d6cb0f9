# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# shellcheck disable=SC2034 # the harness and the groups read these
# Runs units side by side, and sums them up. A unit is GROUP, or GROUP:KERNEL for a part of one.

# run_unit UNIT: in a subshell. It leaves its counts in a file.
run_unit() {
	local name=${1/:/-}

	UNIT=$1
	if [[ $1 == *:* ]]; then
		KERNELS=("${1#*:}") STOCK=()
		[ "${KERNELS[0]}" = debug ] || STOCK=("${KERNELS[@]}")
	fi
	LOGS=$KRTS_ROOT/build/test/$name
	# The same path each time, so that what is written there finds its build in the cache.
	WORK=$KRTS_CACHE/work/$(digest <<<"$KRTS_ROOT")/$name
	PASSED=0
	FAILED=0
	RUNS=0
	rm -rf "$LOGS" "$WORK"
	mkdir -p "$LOGS" "$WORK"
	"test_${1%%:*}"
	rm -rf "$WORK"
	echo "$PASSED $FAILED" >"$SCRATCH/$1.counts"
}

# show_unit UNIT
show_unit() {
	local result=$SCRATCH/$1 TIMEFORMAT='%0R %0U %0S' wall user system

	{ time {
		locked "$(digest <<<"$KRTS_ROOT $1")" run_unit "$1" >"$result.log" 2>&1 &
		wait $! || echo "FAIL  the group ended early" >>"$result.log"
	}; } 2>"$result.time"
	read -r wall user system <"$result.time"
	printf '== %s: %d s, and %d s of CPU\n%s\n' "$1" "$wall" $((user + system)) "$(<"$result.log")"
	keep_result "$1"
}

# sum_up UNIT...
sum_up() {
	local unit counts times passed=0 failed=0 cpu=0

	printf '\n%-28s %7s %7s %7s %7s\n' group passed failed seconds CPU
	for unit; do
		counts=(0 1)
		[ ! -e "$SCRATCH/$unit.counts" ] || read -ra counts <"$SCRATCH/$unit.counts"
		read -ra times <"$SCRATCH/$unit.time"
		printf '%-28s %7d %7d %7d %7d\n' "$unit" "${counts[@]}" "${times[0]}" $((times[1] + times[2]))
		passed=$((passed + counts[0]))
		failed=$((failed + counts[1]))
		cpu=$((cpu + times[1] + times[2]))
	done
	echo "$passed passed, $failed failed; this run took $SECONDS s, and the groups $cpu s of CPU"
	[ "$failed" = 0 ] && [ "$passed" != 0 ]
}

# run_units UNIT..., after use_scratch: as many at once as there are processors. More would cost
# more, since a guest with a smaller share of a processor still has all its timer ticks to serve.
run_units() {
	local unit

	export KRTS_BUILT=$SCRATCH/built
	mkdir "$KRTS_BUILT"
	for unit; do
		if reuse_result "$unit"; then
			printf '== %s: passed earlier at this commit\n%s\n' "$unit" "$(<"$SCRATCH/$unit.log")"
			continue
		fi
		while [ "$(jobs -r | wc -l)" -ge "$(nproc)" ]; do wait -n; done
		say "testing: $unit"
		show_unit "$unit" &
	done
	wait
	sum_up "$@"
}
