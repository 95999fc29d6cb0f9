# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Ada programs in a guest beside the same programs on the host, and each way to link.

# With GNAT's style checks and all its warnings, which is the lint for these sources.
ADA_STYLE='-gnatwaeJ -gnatyy -gnaty-s'

run_on_host() (
	cd "$WORK" && gnatmake -q -j0 -gnata "$KRTS_ROOT/tests/inputs/$1/programs.adb" && ./programs
)

# in_kernel KERNEL PROFILE FOLDER: not every kernel clears its allocations unasked.
in_kernel() {
	KRTS_KERNEL_ARGS="${KRTS_KERNEL_ARGS:-} init_on_alloc=1" \
		guest "$1" --profile "$2" "tests/inputs/$3/in_kernel.adb"
}

# same_as_host KERNEL FLAGS
same_as_host() {
	ADAFLAGS="$2 $ADA_STYLE" in_kernel "$1" ZFP ada
	expect "programs on $1 with $2" 0
	expect_output "and their output is the host's" <"$WORK/expected"
}

test_ada_programs() {
	local kernel level mode

	capture run_on_host ada
	expect "programs on the host" 0
	printf '%s\n' "looked at 82 objects" "aligned 28 objects" | cat - "$OUT" >"$WORK/expected"
	if [ -n "${EVERYTHING:-}" ]; then
		for kernel in "${KERNELS[@]}"; do
			for level in -O0 -O2 -O3; do
				for mode in 2012 2022; do
					same_as_host "$kernel" "$level -g -gnat$mode"
				done
			done
		done
	else
		same_as_host "${KERNELS[0]}" "-O2 -g -gnat2022"
		same_as_host "${STOCK[0]}" "-O0 -g -gnat2022"
		same_as_host "${STOCK[-1]}" "-O3 -gnat2012"
	fi
}

try_ada_samples() {
	guest "$1" --param number=2 samples/hello_ada
	expect "hello_ada on $1" 0
	expect_output "hello_ada on $1 prints" <<<$'Forty Two 2\nCLOUDY 39.98'

	guest "$1" samples/mixed -- \
		'cat /proc/roman; echo 0 >/sys/module/mixed/parameters/year; ! cat /proc/roman'
	expect "mixed on $1 faults and unloads" 1 'fault in mixed: roman.adb:23: ' 'read error'
	expect_output "mixed on $1 prints" <<<MDCCCXV

	guest "$1" samples/encapsulated -- 'grep -oE "^(krts|checksum)" /proc/modules'
	expect "encapsulated on $1" 0 'crc_of_bytes .* is not elaborated'
	expect_output "encapsulated on $1 needs no krts.ko" \
		<<<$'before crcinit(): -6\nafter crcinit(): 0x31c3\nchecksum'
}

try_linking() {
	guest "$1" tests/inputs/side_by_side -- 'ls /sys/kernel/debug | grep krts
		rmmod ada_twin c_twin; ! /sbin/insmod /modules/c_twin.ko divisor=0'
	expect "two encapsulated modules on $1" 1 'fault in c_twin: divide.c:17: division by zero'
	expect_output "work side by side" <<<$'C: 42\nAda: 42\nkrts-ada_twin\nkrts-c_twin'
	guest "$1" tests/inputs/side_by_side -- 'echo >/sys/module/ada_twin/parameters/go_round'
	expect "and neither unwinds the other's boundary" 3 'another copy of krts called it with no boundary' \
		'c_twin is stopped'

	guest "$1" tests/inputs/no_runtime
	expect "a no-runtime build names what it lacks" 2 'needs .*: __gnat_last_chance_handler'
	ADAFLAGS=-gnatp guest "$1" tests/inputs/no_runtime -- '! grep krts /proc/modules'
	expect "and loads alone when it lacks nothing" 0
}

test_ada_modules() {
	local kernel

	export ADAFLAGS=$ADA_STYLE
	for kernel in "${KERNELS[@]}"; do
		[ -n "${EVERYTHING:-}" ] || [ "$kernel" = "${STOCK[-1]}" ] || continue
		try_ada_samples "$kernel"
		try_linking "$kernel"
	done
	# On the debug kernel, kmemleak judges the cycles.
	PROLOGUE="CYCLES=$([[ -n ${EVERYTHING:-} && ${KERNELS[0]} == debug ]] && echo 500 || echo 25)" \
		scenario "${KERNELS[0]}" tests/inputs/ada_modules ada_modules 1
}

# rejected NAME PATTERN DECLARATIONS [STATEMENTS]: of a main procedure.
rejected() {
	printf '%s\n' 'with Interfaces.C; use Interfaces.C;' 'procedure Bad is' "$3" \
		'begin' "${4:-null;}" 'end Bad;' >"$WORK/my ada/bad.adb"
	guest 6.12 "$WORK/my ada/bad.adb"
	expect "$1 is a build error" 2 "$2"
}

# More names than one argument of a command can hold. The builds after the first only fail.
try_large_folder() {
	local folder=$WORK/large i

	mkdir "$folder"
	for i in $(seq 3000); do
		echo "package Unit_Number_$i is N : Integer := $i; end;" >"$folder/unit_number_$i.ads"
	done
	echo "with GNAT.IO, Unit_Number_7; procedure Main is
		begin GNAT.IO.Put_Line (Unit_Number_7.N'Image); end;" >"$folder/main.adb"
	guest 6.12 "$folder/main.adb"
	expect_output "a folder of 3,000 files builds" <<<" 7"

	echo 'package body Unit_Number_7 is end;' >"$folder/unit_number_7.adb"
	guest 6.12 "$folder/main.adb"
	expect "a file that is added to it is noticed" 2 'does not allow a body'
	rm "$folder"/unit_number_7.ad?
	guest 6.12 "$folder/main.adb"
	expect "and one that is removed" 2 'unit_number_7.ads" not found'
}

try_overrun() {
	echo "procedure Overrun is Last : Integer := 40 with Volatile;
		procedure Fill (Text : out String; Last : Integer) with No_Inline is
		begin Text (1 .. Last) := (others => 'x'); end;
		Text : String (1 .. 16); pragma Volatile (Text);
		begin Fill (Text, Last); end;" >"$WORK/my ada/overrun.adb"
	ADAFLAGS='-gnatp -gnatws -O0' guest 6.12 "$WORK/my ada/overrun.adb"
	expect "the stack protector sees an unchecked overrun" 3 'stack-protector: .*_ada_overrun'
}

test_ada_errors() {
	local at="^$WORK/my ada/bad.adb:3:[0-9]+: error:"

	mkdir "$WORK/my ada"
	rejected "a mistake" "$at .*Integr" 'X : Integr;'
	rejected "a task" "$at .*No_Tasking" 'task T; task body T is begin null; end T;'
	rejected "floating point" "$at .*No_Floating_Point" 'X : Float := 1.0;'
	rejected "C's floating point" "loating.[Pp]oint" \
		'X : double with Volatile, Import; B : Boolean with Volatile;' 'B := X > 1.0;'
	rejected "a trampoline" "No_Implicit_Dynamic_Code" \
		'N : int := 0; procedure P with Convention => C; procedure P is begin N := N + 1; end;
		 type A is access procedure with Convention => C; X : A := P'"'"'Access with Volatile;'
	echo 'with Ada.Finalization; package Bad2 is
		type T is new Ada.Finalization.Controlled with null record; end Bad2;' \
		>"$WORK/my ada/bad2.ads"
	echo 'with Bad2; procedure Bad is begin null; end Bad;' >"$WORK/my ada/bad.adb"
	guest 6.12 "$WORK/my ada/bad.adb"
	expect "finalization is a build error" 2 No_Finalization

	echo 'package Bad2 is Ring : String (1 .. 9) with Alignment => 8192; end;' >"$WORK/my ada/bad2.ads"
	guest 6.12 "$WORK/my ada/bad.adb"
	expect "alignment to more than a page is a build error" 2 'bad2__ring has an alignment of 8192'

	try_overrun
	try_large_folder

	echo 'with Ada.Text_IO; procedure Bad is begin null; end Bad;' >"$WORK/my ada/bad.adb"
	guest 6.12 "$WORK/my ada/bad.adb"
	expect "a missing part of the library is explained" 2 'the zfp profile lacks.*GNAT.IO'

	echo 'function Bad return Integer is begin return 3; end Bad;' >"$WORK/my ada/bad.adb"
	guest 6.12 "$WORK/my ada/bad.adb"
	expect "a main function's failure fails the run" 1 'the main function returned 3'

	# Named as a part of the kernel is, and saved with a byte order mark and CRLF.
	printf '\357\273\277with GNAT.IO;\r\nprocedure Random is\r\n%s\r\n%s\r\n' \
		'type T is (A, B); X : T := B with Volatile;' \
		"begin GNAT.IO.Put_Line (T'Image (X)); end Random;" >"$WORK/my ada/random.adb"
	echo 'pragma Discard_Names;' >"$WORK/my ada/gnat.adc"
	guest 6.12 "$WORK/my ada/random.adb"
	expect_output "gnat.adc can discard names" <<<" 1"

	printf '#!/bin/sh\necho GNATMAKE 99.1.0\n' >"$WORK/gnatmake"
	chmod +x "$WORK/gnatmake"
	GNATMAKE=$WORK/gnatmake guest 6.12 samples/hello_ada
	expect "an untested GNAT is refused" 2 'GNAT 12 only, not with GNATMAKE 99.1.0'
	ADA_SECONDARY_STACK=big guest 6.12 samples/hello_ada
	expect "a wrong stack size is refused" 2 "ADA_SECONDARY_STACK is 'big'"
	guest 6.12 --profile full samples/hello_ada
	expect "an unknown profile is refused" 2 "no profile 'full'"

	capture krts new --lang Ada fresh
	capture krts run fresh -- sh test.sh
	expect "a new Ada module passes its test" 0
	sed -i 's/The answer/An answer/; s/$/\r/' "$WORK/fresh/driver.adb"
	capture krts run --param number=50000 fresh
	expect "a fault at unload is survived" 1 'fault in fresh: driver.adb:18: '
	expect_output "and a quick edit is rebuilt" <<<"An answer is 50000"
}
