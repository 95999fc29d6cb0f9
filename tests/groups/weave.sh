# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The weaver alone, with no kernel. After a change that is meant, WEAVE_UPDATE=1 rewrites NAME.woven.

WEAVE_INPUTS=$KRTS_ROOT/tests/inputs/weave

# Those of the build's flags that the weaver relies on, and those that vary the frames.
WEAVE_FLAGS=(-S -g1 -dA -gnatws -fno-pie -ffunction-sections -fno-optimize-sibling-calls
	-fno-reorder-blocks-and-partition -fno-section-anchors -fno-non-call-exceptions -fno-jump-tables
	-fno-asynchronous-unwind-tables -fstack-protector-strong)
declare -A WEAVE_MACHINE_FLAGS=(
	[x86]='-ffixed-r15 -mno-red-zone -maccumulate-outgoing-args -mindirect-branch=thunk-extern'
	[arm64]='-ffixed-x28 -ffixed-x15 -ffixed-x16 -ffixed-x17 -ffixed-x18 -mbranch-protection=pac-ret'
)

# weave MACHINE ARGUMENT...: writes $WORK/woven.
weave() (
	cd "$WORK" && "./weave-$1" --main '' --name unit --root unit.adb --link standard --export '' \
		--elaboration automatic --stack 0 --library library "${@:2}"
)

# weave_golden MACHINE NAME.s: its second line has the options.
weave_golden() {
	local options

	read -ra options < <(sed -n '2s/.* options: //p' "$2")
	weave "$1" "${options[@]}" "$2" || return
	# The input's comments are left out, and its first line, the licence, is put first again.
	{ head -n1 "$2" && grep -vE '^(#|//)' "$WORK/woven/${2##*/}"; } >"$WORK/golden"
	[ -z "${WEAVE_UPDATE:-}" ] || cp "$WORK/golden" "${2%.s}.woven"
	diff -u "${2%.s}.woven" "$WORK/golden"
}

# try_refusals MACHINE
try_refusals() {
	local line body base=cert

	[ "$1" != s390 ] || base=zfp
	while IFS= read -r line; do
		body=${line#* | }
		printf '%s\n' '.file 1 "user.adb"' '.type function, @function' 'function:' '.loc 1 7' \
			.cfi_startproc "${body//; /$'\n'}" .cfi_endproc >"$WORK/refused.s"
		capture weave "$1" --base $base refused.s
		check "$1 refuses $body" [ "$STATUS $(<"$ERR")" = "1 weave-$1: ${line% | *}" ]
	done < <(grep -v '^#' "$WEAVE_INPUTS/$1/refusals")
}

# weave_real MACHINE LEVEL: frames.adb, and parts of GNAT's library, into $WORK/woven.
weave_real() (
	local units=(frames a-tags a-textio a-strunb) unit flags

	read -ra flags <<<"${WEAVE_MACHINE_FLAGS[$1]} $2"
	cd "$WORK" || exit
	"${CROSS}gcc" "${WEAVE_FLAGS[@]}" "${flags[@]}" "$WEAVE_INPUTS/frames.adb" || exit
	for unit in "${units[@]:1}"; do
		"${CROSS}gcc" "${WEAVE_FLAGS[@]}" "${flags[@]}" -gnatpg -gnatws \
			"$("${CROSS}gcc" -print-file-name=adainclude)/$unit.adb" || exit
	done
	for unit in "${units[@]}"; do
		awk '/\.cfi_endproc/ { print "tail." NR ":" } { print }' "$unit.s" >marked && mv marked "$unit.s"
	done
	rm woven/* && weave "$1" --base cert --clear "${units[@]/%/.s}"
)

compare_frames() (
	cd "$WORK" &&
		"${CROSS}gcc" -nostdlib -static -Wl,-e0,--unresolved-symbols=ignore-all -o program woven/*.s &&
		"${CROSS}readelf" --debug-dump=frames-interp program | ./compare program
)

# try_frames MACHINE ARCH INDIRECT: the last is a pattern for how many frames are of that kind.
try_frames() {
	local level many='[0-9]{2,}'

	select_arch "$2"
	need_packages "$GNAT_PACKAGE" ${CROSS:+"gcc-${CROSS%-}"}
	for level in -O2 ${EVERYTHING:+-O0 -Os}; do
		capture weave_real "$1" "$level"
		expect "GNAT's code for $1 at $level weaves" 0
		capture compare_frames
		expect "and its records agree with readelf" 0
		[ "$level" != -O2 ] || check "and they are of each kind: $(<"$OUT")" \
			grep -qE "^$many by the stack pointer, $many by the frame pointer, $3 indirect" "$OUT"
	done
	sed -i -E 's/^(\s\.cfi_offset (3|19), -)[0-9]+$/\1800/' "$WORK/woven/a-tags.s"
	capture compare_frames
	expect "a register in another place is noticed" 1 'readelf has c-800 for (rbx|x19), but'
}

test_weave() {
	local machine input

	mkdir "$WORK"/{library,woven}
	gcc -O1 -Wall -Werror -o "$WORK/compare" "$WEAVE_INPUTS/compare.c"
	for machine in x86 arm64 s390; do
		gcc -Wall -Werror -fsanitize=undefined -fno-sanitize-recover=all -Irts/include \
			-o "$WORK/weave-$machine" tools/weave/*.c "tools/weave/arch/$machine"*.c
		for input in "$WEAVE_INPUTS/$machine"/*.s; do
			capture weave_golden $machine "$input"
			expect "$machine weaves ${input##*/} as expected" 0
		done
		try_refusals $machine
	done
	try_frames x86 x86_64 '[1-9][0-9]*'
	try_frames arm64 arm64 0
}
