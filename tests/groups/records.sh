# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Records beside GNAT's, as registers, in the sample, and when they are declared wrongly.

# generate_layouts DIR SEED COUNT
generate_layouts() (
	mkdir "$1" && cp tests/inputs/layouts/{Kbuild,compare.c} "$1" &&
		gcc -Wall -Werror -o "$WORK/generate" tests/inputs/layouts/generate.c &&
		cd "$1" && "$WORK/generate" "$2" "$3"
)

# try_layouts SEED COUNT KERNEL...
try_layouts() {
	local kernel first=

	capture generate_layouts "$WORK/layouts$1" "$1" "$2"
	expect "$2 layouts are generated from seed $1" 0
	for kernel in "${@:3}"; do
		ADAFLAGS='-gnatws -gnatp' guest "$kernel" "$WORK/layouts$1"
		expect "layouts on $kernel" 0
		check "are GNAT's" grep -q "^$2 layouts agree" "$OUT"
		[ -z "$first" ] || expect_output "and have the same bytes as on $3" <"$first"
		first=${first:-$OUT}
	done
}

try_registers() {
	KRTS_QEMU_ARGS="-device edu -trace memory_region_ops_*" guest "$1" tests/inputs/registers
	expect "registers on $1" 0
	expect_output "have their values" <<<$'237 version 1.0\n16#FEFDFCFB#\n16#123456789#'
	check "and take one access each" test "$(sed -nE \
		"s/.*ops_(read|write) .* value (\w+) size (.) name 'edu-mmio'/\1 \3 \2/p" "$ERR" | xargs)" = \
		"read 4 0x10000ed write 4 0x4030201 read 4 0xfbfcfdfe write 8 0x123456789abc read 8 0x123456789abc"
}

# shellcheck disable=SC2016 # for the guest's shell
try_packets() {
	guest "$1" samples/packets -- 'rmmod packets
		for packet in 4400 44000028b1e64000400674e70a0000010a000002 45x; do
			! /sbin/insmod /modules/packets.ko packet=$packet || exit
		done'
	expect "packets on $1" 0
	expect_output "packets on $1 prints" <<'END'
IPv4 (VERSION => 4, WORDS => 5, SERVICE => 0, ECN => NOT_ECT, LENGTH => 40, ID => 45542, DONT_FRAGMENT => TRUE, MORE_FRAGMENTS => FALSE, OFFSET => 0, TTL => 64, PROTOCOL => 6, CHECKSUM => 29927, SOURCE => [10, 0, 0, 1], DESTINATION => [10, 0, 0, 2])
TCP (SOURCE => 50000, DESTINATION => 80, SEQUENCE => 1000, ACKNOWLEDGED => 0, WORDS => 5, FLAGS => (CWR => FALSE, ECE => FALSE, URG => FALSE, ACK => FALSE, PSH => FALSE, RST => FALSE, SYN => TRUE, FIN => FALSE), WINDOW => 65535, CHECKSUM => 0, URGENT => 0)
ipv4.length is missing: the buffer has 2 of 20 bytes
ipv4.words is 4, not in 5 .. 15
the packet must be pairs of hexadecimal digits
END
}

test_layouts() {
	if [ -n "${EVERYTHING:-}" ]; then
		try_layouts 1815 150 "${KERNELS[@]}"
	else
		try_layouts 1815 40 "${KERNELS[0]}"
	fi
}

test_records() {
	local kernel

	for kernel in "${STOCK[@]}"; do
		[ -n "${EVERYTHING:-}" ] || [ "$kernel" = "${STOCK[-1]}" ] || continue
		try_packets "$kernel"
		# QEMU gives s390x no PCI device without MSI-X.
		[ "$(arch_of "$kernel")" = s390x ] || try_registers "$kernel"
	done
}

# In a subshell, because a failed build exits.
build_only() (
	select_guest 6.12
	build_runtime
	build_client "$1"
)

test_record_errors() {
	local line

	capture build_only tests/inputs/wrong_records
	while read -r line; do
		expect "says: $line" 2 "error: .*$line"
	done < <(sed -n 's#^/\* error: \(.*\) \*/$#\1#p' tests/inputs/wrong_records/*.c)
	check "and nothing else" test "$(grep -c 'error: ' "$ERR")" = \
		"$(cat tests/inputs/wrong_records/*.c | grep -c '^/\* error: ')"
}
