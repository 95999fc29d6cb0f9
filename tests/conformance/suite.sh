# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Fetches ACATS from GCC's source, and prepares it with the suite's own tools.

# The values are those of a 64-bit GNAT. No test in the list uses the others.
fill_in_macros() {
	sed -e 's/ACATS4GNATBIT/64/; s/ACATS4GNATINSN/nop/; s#ACATS4GNATDIR#..#' \
		-e 's/ACATS4GNATMAXINT/170141183460469231731687303715884105727/' \
		-e 's/ACATS4GNATMININT/-170141183460469231731687303715884105728/' "$1"
}

fetch_acats() {
	unpack_packages "$1/work" gcc-12-source
	tar -xf "$1"/work/usr/src/gcc-12/gcc-12*.tar.xz -C "$1" --strip-components=5 \
		--wildcards '*/gcc/testsuite/ada/acats'
	rm -rf "$1/work"
	(
		cd "$1/support" || exit
		fill_in_macros macro.dfs >MACRO.DFS
		fill_in_macros tsttests.dat >TSTTESTS.DAT
		fill_in_macros impdef.a >filled && mv filled impdef.a
		gcc -c ../tests/cd/cd300051.c
		for file in *.ada *.a; do
			gnatchop -q -w "$file"
		done
		for tool in macrosub widechr; do
			gnatmake -q -gnatws "$tool.adb"
			"./$tool" >"$tool.log"
		done
		gnatchop -q -w ./*.adt
		mkdir ../units
		mv ./*.ad[bs] ../units
	)
}

# chop_test NAME DIR: as GCC's own script does. Prints the name of the main procedure.
chop_test() (
	local files mains

	shopt -s nullglob
	files=("$ACATS"/tests/*/"$1"*.{a,ada,adt,am,dep})
	cd "$2" && gnatchop -q -c -w "${files[@]}" >&2 || exit
	# These two replace a unit by compiling another of the same name.
	case $1 in
	ca1020e) rm -f ca1020e_{func,proc}[12].adb ;;
	ca14028) rm -f ca14028_{func2,func3,proc1,proc3}.ads ;;
	esac
	# The compiler's own stddef.h is all that these need of C's library.
	case $1 in
	cd30005) cp "$ACATS"/tests/cd/cd300051.c foreign.c ;;
	cxb3004 | cxb3006) cp "$ACATS/tests/cxb/${1}0.c" foreign.c ;;
	esac
	mains=("$1"?.adb "$1"*m.adb "$1".ad[b])
	echo "${mains[-1]%.adb}"
)
