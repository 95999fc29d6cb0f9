# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# shellcheck disable=SC2016 # for the guest's shell
# A guest that is resumed must be as good as one that has booted.

# look OPTION...: sets SEEN to the guest's boot, a random number, its date, its devices and its files.
look() {
	guest 6.12 "$@" tests/inputs/planted -- 'dmesg | head -n 200 | md5sum; cat /proc/sys/kernel/random/uuid
		date +%s; cat /sys/bus/pci/devices/*/device | xargs; ls / /tmp | xargs; touch /tmp/left'
	mapfile -t SEEN <"$OUT"
}

test_snapshots() {
	local first before

	look --device edu
	expect "a guest is resumed" 0
	first=("${SEEN[@]}")
	before=$EPOCHSECONDS
	look --device edu
	check "the next comes from the same boot" test "${SEEN[0]}" = "${first[0]}"
	check "but has other random numbers" test "${SEEN[1]}" != "${first[1]}"
	check "and today's date" test "${SEEN[2]}" -ge "$before"
	check "and nothing of the last run" test "${SEEN[4]}" = "${first[4]}"

	KRTS_BOOT=1 look --device edu
	expect "a guest can be made to boot" 0
	check "which is another boot" test "${SEEN[0]}" != "${first[0]}"
	check "with the same devices and files" test "${SEEN[*]:3}" = "${first[*]:3}"

	KRTS_KERNEL_ARGS=rdinit=/missing guest 6.12 tests/inputs/planted
	expect "a boot that fails is reported" 3 'Kernel panic'
}
