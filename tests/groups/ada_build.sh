# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The Ada build itself: its cache, what it does again, and whose a source is.

# write_ada_module DIR MAIN
write_ada_module() {
	mkdir -p "$1"
	cp scripts/lab/licence.c "$1"
	printf '%s\n' 'obj-m := built.o' 'built-y := main_ada.o licence.o' "$CLIENT_INCLUDE" >"$1/Kbuild"
	echo "$2" >"$1/main.adb"
}

# ada_object DIR ARGUMENT...
ada_object() {
	plain_kbuild "$1" "${@:2}" main_ada.o
}

# build_two_at_once: in a new cache. Prints the files of krts's that they have written.
build_two_at_once() {
	local side builds=()

	touch "$WORK/started"
	for side in left right; do
		write_ada_module "$WORK/$side" 'with GNAT.IO, Ada.Strings.Fixed; procedure Main is
			begin GNAT.IO.Put_Line (Ada.Strings.Fixed.Trim (" a", Ada.Strings.Left)); end;'
		ada_object "$WORK/$side" KRTS="$WORK/krts" KRTS_SYMVERS="$RUNTIME/Module.symvers" \
			ADA_CACHE="$WORK/cache" >&2 &
		builds+=($!)
	done
	wait "${builds[0]}" && wait "${builds[1]}" && find "$WORK/krts" -newer "$WORK/started"
}

try_fresh_cache() {
	mirror module rts tools "$WORK/krts"
	capture build_two_at_once
	expect "two builds can fill a cache at once" 0
	expect_output "and write nothing in krts's tree" </dev/null
	capture find "$WORK"/{cache,left,right} -name a-strfix.ali -printf '%H\n'
	expect_output "and keep Ada's library only there" <<<"$WORK/cache"
}

# redone DIR: builds again, and prints which of some results that made anew.
redone() (
	touch "$WORK/started"
	ada_object "$1" >&2 && cd "$1/.main_ada.o.dir" &&
		find bound linked.obj objects ./*.s -type f -newer "$WORK/started" |
		sed 's|objects/.*|object|' | xargs
)

try_rebuilds() {
	local module=$WORK/edited

	write_ada_module "$module" 'with Part; procedure Main is begin Part; end;'
	echo 'procedure Part;' >"$module/part.ads"
	echo 'with GNAT.IO; procedure Part is begin GNAT.IO.Put (1); end;' >"$module/part.adb"
	ada_object "$module" >&2
	echo 'package Unused is end;' >"$module/unused.ads"
	capture redone "$module"
	check "a file that no unit reads has nothing woven again" grep -qxE '(bound)?' "$OUT"
	sed -i 's/(1)/(2)/' "$module/part.adb"
	capture redone "$module"
	expect_output "an edit has one unit compiled and assembled" <<<'bound linked.obj object ./part.s'
}

# aligns ANSWER DECLARATIONS: they are only searched, since no unit reads the file.
aligns() {
	printf '%b\n' "$2" >"$WORK/edited/unused.ads"
	capture ada_object "$WORK/edited"
	check "strict alignment is $1 for: $2" \
		grep -qx "#define ADA_ALIGNS_STRICTLY $1" "$WORK/edited/.main_ada.o.dir/glue.c"
}

try_alignments() {
	aligns 1 "for T'ALIGNMENT -- why\n use 16#40#;"
	aligns 0 "type T is new Integer with Alignment => 16, Size => 32; X : Integer := T'Alignment;"
	aligns 1 'for T use record at mod 64; end record;'
}

try_other_binder() {
	write_ada_module "$WORK/bound" 'with Ada.Text_IO; procedure Main is begin null; end;'
	# shellcheck disable=SC2016 # for that shell
	printf '%s\n' '#!/bin/sh' 'gnatbind "$@" && sed -i "s/ = 0 then/ < 1 then/" krts_bound.adb' \
		>"$WORK/gnatbind"
	chmod +x "$WORK/gnatbind"
	capture ada_object "$WORK/bound" ADA_PROFILE=cert GNATBIND="$WORK/gnatbind"
	expect "a binder's output of another form is refused" 2 "cannot edit the binder's finalize_library"
}

# write_look_alikes DIR: the user's children of Linux and of GNAT.
write_look_alikes() {
	write_ada_module "$1" 'with GNAT.Mine, Linux.Mine; procedure Main is begin
		if GNAT.Mine.Two = 2 then Linux.Mine.Fail (0); end if; end;'
	echo 'package GNAT.Mine is Two : Integer := 2; end;' >"$1/g-mine.ads"
	echo 'package Linux.Mine is procedure Fail (Number : Integer)
		with Export, Convention => C, External_Name => "mine_fail"; end;' >"$1/linux-mine.ads"
	echo 'package body Linux.Mine is procedure Fail (Number : Integer) is
		Checked : Positive := Number with Volatile; begin null; end; end;' >"$1/linux-mine.adb"
}

try_look_alikes() {
	write_look_alikes "$WORK/alike"
	ADAFLAGS=-gnatws ADA_EXPORT=mine_fail guest 6.12 --profile cert "$WORK/alike"
	expect "a user's child of Linux can export, and has its own faults" 1 \
		'fault in built: linux-mine.adb:2: .*range check'
	check "and a user's child of GNAT stays out of the cache" \
		[ -z "$(find "$KRTS_CACHE/build/ada" -name 'g-mine.ali')" ]
}

test_ada_build() {
	select_kernel 6.12
	build_runtime
	try_fresh_cache
	try_rebuilds
	try_alignments
	try_other_binder
	try_look_alikes
}
