# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# scripts/krts, and plain kbuild, from outside the checkout.

krts() {
	(cd "$WORK" && "$KRTS_ROOT/scripts/krts" "$@")
}

# refuses PATTERN ARGUMENT...
refuses() {
	capture krts "${@:2}"
	expect "refuses: krts ${*:2}" 2 "$1"
}

# shellcheck disable=SC2016 # text that no shell on the way may expand
try_new_module() {
	local dir="my drivers/Thermo-1" before

	capture krts new --lang C "$dir"
	expect "new writes a module" 0 'wrote the module Thermo_1'
	before=$(ls -A "$WORK/$dir")
	capture krts run "$dir" -- sh test.sh
	expect "its test passes" 0
	expect_output "with only its output" <<<$'The answer is 42\nok 1 /proc/Thermo_1 shows the square'
	check "and nothing written beside it" test "$before" = "$(ls -A "$WORK/$dir")"

	# As an editor on Windows saves it, and within a second of the last build.
	sed -i 's/The answer/An answer/; s/$/\r/' "$WORK/$dir/Thermo_1.c"
	capture krts run --param number=7 "$dir" -- sh -c 'printf "<%s>" "$@"; echo oh >&2; exit 5' \
		sh 'a b' '' '$(x)'
	expect "a failing command gives 1" 1 '^oh$' 'the command exited with 5'
	expect_output "edits, parameters and arguments arrive" < <(printf 'An answer is 7\n<a b><><$(x)>')

	capture krts run --param number=lots "$dir" -- echo ran
	expect "a failed load gives 1" 1 'Thermo_1 did not load'
	expect_output "and no command runs" </dev/null

	refuses "has no parameter 'nunber'" run --param nunber=1 "$dir"
	refuses 'already exists' new --lang c "$dir"
	echo 'int broken = ;' >>"$WORK/$dir/Thermo_1.c"
	refuses "^$WORK/$dir/Thermo_1.c:[0-9]+:[0-9]+: error" run "$dir"
	sed -i 's/$/\r/' "$WORK/$dir/Kbuild"
	refuses 'Windows line ends' run "$dir"
}

try_output() {
	# stty waits for the port, which takes a program's output later than it takes the log's.
	guest 6.12 tests/inputs/probe -- 'echo before; stty raw <&1; echo print >/proc/probe; printf "a\0b\r\n"'
	expect "output is not taken for a report" 0
	expect_output "output arrives whole and in order" < <(
		printf '%s\n' 'first up' before '100%s%n' '' two 'lines a\0b' 'BUG: only text'
		printf 'x%.0s' {1..3000}
		printf '!\na\0b\r\nfirst down\n'
	)
}

build_with_kbuild() (
	unset MAKEFLAGS MAKELEVEL
	mkdir "$WORK/krts" "$WORK/root"
	mirror Kbuild Makefile {README,CHANGELOG}.md docs module rts samples scripts tools "$WORK/krts" &&
		make -j"$(nproc)" -C "$WORK/krts" KDIR="$KERNEL_BUILD" \
			DESTDIR="$WORK/root" PREFIX=/opt DEPMOD=true CONFIG_MODULE_SIG_ALL= install &&
		rm -r "$WORK/krts" &&
		"$WORK/root/opt/bin/krts" new "$WORK/plain" &&
		make -C "$WORK/plain" KDIR="$KERNEL_BUILD" &&
		test -e "$WORK/plain/plain.ko" &&
		find "$WORK/root" -name 'krts.ko*' | grep .
)

test_command() {
	try_new_module
	try_output

	refuses 'unknown command' launch
	refuses 'takes one folder' run
	refuses 'unrecognized option' run --fast .
	refuses 'is not a folder' run nowhere
	refuses 'has no Kbuild' run .
	refuses 'whole seconds' run --timeout soon .
	refuses 'no port' run --arch vax .
	refuses "no template for 'cobol'" new --lang cobol old
	refuses "is not 6.1, 6.12" run --kernel 2.6 "$KRTS_ROOT/samples/hello"

	select_kernel 6.12
	capture with_ccache build_with_kbuild
	expect "make install, and a client's own make" 0
}
