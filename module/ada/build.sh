# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# usage: bash build.sh DIR/NAME_ada.o SOURCE...; ada.mk sets the environment.
#
# Compiles to assembly, binds, weaves in the gates and stack checks, and links.
# shellcheck disable=SC2086,SC2153 # the flags from the environment are lists of words
set -euo pipefail

HERE=$KRTS/module/ada
OUTPUT=$(realpath -m "$1")
UNIT=$(basename "$OUTPUT" _ada.o)
WORK=$(dirname "$OUTPUT")/.$(basename "$OUTPUT").dir
PROFILE=${ADA_PROFILE,,}
mapfile -t SOURCES < <([ $# = 1 ] || realpath -s "${@:2}")

die() {
	echo "${UNIT}_ada.o: error: $*" >&2
	exit 1
}

check_settings() {
	local version

	version=$("$GNATMAKE" --version 2>/dev/null) || die "$GNATMAKE is missing; install GNAT 12"
	version=${version%%$'\n'*}
	[[ $version =~ ^GNATMAKE\ 12\. ]] || die "krts is tested with GNAT 12 only, not with $version"
	[[ $PROFILE =~ ^[a-z-]+$ && -e $KRTS/rts/ada/$PROFILE/system.ads ]] ||
		die "there is no profile '$ADA_PROFILE'; krts has zfp"
	[[ $ADA_ELABORATION =~ ^(automatic|explicit)$ ]] ||
		die "ADA_ELABORATION is '$ADA_ELABORATION', but must be automatic or explicit"
	[[ ${ADA_SECONDARY_STACK:=0} =~ ^[0-9]{1,9}[kKmM]?$ ]] ||
		die "ADA_SECONDARY_STACK is '$ADA_SECONDARY_STACK', but must be like 4096, 64k or 1m"
}

find_sources() {
	local source

	USER_FLAGS=(-gnata -gnatef "-gnatec=$HERE/kernel.adc")
	[ "$KRTS_LINK" != none ] ||
		USER_FLAGS+=("-gnatec=$HERE/no_runtime.adc" -Werror=stack-usage=1024)
	for source in "${SOURCES[@]}"; do
		case $source in
		*/"$UNIT.adb") ROOT=$source ;;
		*/"$UNIT.ads") ROOT=${ROOT:-$source} ;;
		*/gnat.adc) USER_FLAGS+=("-gnatec=$source") ;;
		esac
	done
	[ -n "${ROOT:-}" ] || die "there is no $UNIT.adb or $UNIT.ads in $ADA_SOURCE_DIRS"
	mapfile -t SEARCH < <(realpath -s $ADA_SOURCE_DIRS | sed 's/^/-aI/')
}

prepare_work() {
	local settings="$KERNEL_FLAGS $ADAFLAGS ${USER_FLAGS[*]} $PROFILE $KRTS ${SOURCES[*]}" source

	if [ "$settings" != "$(cat "$WORK/settings" 2>/dev/null)" ] ||
		[ -n "$(find "$HERE" "$KRTS/rts/ada" -newer "$WORK/settings")" ]; then
		rm -rf "$WORK"
		mkdir -p "$WORK"/rts/adalib
		printf '%s\n' "$KRTS/rts/ada/"{"$PROFILE",gnat} \
			"$($CC -print-file-name=adainclude)" >"$WORK/rts/ada_source_path"
		echo adalib >"$WORK/rts/ada_object_path"
		$HOSTCC -O1 -I"$KRTS/rts/include" -o "$WORK/weave" \
			"$HERE"/{glue,program,weave,"arch/$SRCARCH"}.c
		$CC $KERNEL_FLAGS -fdata-sections -c -o "$WORK/data.obj" "$HERE/data.c"
		echo "$settings" >"$WORK/settings"
	fi
	[ "$KRTS_LINK" = none ] ||
		$CC $ASFLAGS -c -o "$WORK/gate.obj" "$KRTS/rts/arch/$SRCARCH/ada_gate.S"
	cd "$WORK"

	# gnatmake takes time stamps within two seconds for equal, and would miss a quick edit.
	for source in "${SOURCES[@]}"; do
		[ ! "$source" -nt compiled ] ||
			{ grep -lsE "^D (.*/)?${source##*/}\s" ./*.ali || true; } | xargs rm -f
	done
	touch compiled
}

# compile GNATMAKE_ARGUMENT... -cargs FLAG...
# -g1 gives lines; with more, pahole fails on Ada's types and kbuild deletes the module.
# -gnatw.X, or every check is a warning.
# -dA marks the calls that never return. Without tail calls a backtrace is whole.
compile() {
	local status=0

	"$GNATMAKE" -q -c -j0 --RTS="$WORK/rts" "${SEARCH[@]}" "$@" -g1 -dA -gnatw.X -save-temps \
		$REGISTER -ffunction-sections -fdata-sections -fno-optimize-sibling-calls \
		-fno-reorder-blocks-and-partition -fno-section-anchors -fno-stack-protector \
		2>messages || status=$?
	cat messages >&2
	if [ $status != 0 ] && grep -qE '(^|/)[agis]-[a-z0-9_]+\.ad[bs]:[0-9:]+ error' messages; then
		die "it needs a part of Ada's library that the $PROFILE profile lacks;" \
			"see docs/ada.md. For output, use GNAT.IO."
	fi
	return $status
}

bind() {
	"$GNATBIND" -n -Q0 --RTS="$WORK/rts" "${SEARCH[@]}" "$@" "$UNIT.ali"
}

undefined_symbols() {
	$NM -u linked.obj | awk '{ print $2 }'
}

link() {
	local file objects=() visible

	# The compiler notes whether the unit can be a main program.
	MAIN=$(sed -n 's/^M //p' "$UNIT.ali")
	rm -rf woven
	mkdir woven
	./weave --main "$MAIN" --name "${UNIT//[-~]/_}" --root "${ROOT##*/}" --link "$KRTS_LINK" \
		--elaboration "$ADA_ELABORATION" --export "$ADA_EXPORT" \
		--stack "$(numfmt --from=iec "${ADA_SECONDARY_STACK^^}")" "$@"
	for file in woven/*.s; do
		$CC -c -o "${file%.s}.obj" "$file"
		objects+=("${file%.s}.obj")
	done
	[ "$KRTS_LINK" = none ] || objects+=(gate.obj data.obj)

	mapfile -t visible <visible
	[ ${#visible[@]} != 0 ] || die "$UNIT exports nothing"
	$LD -r --gc-sections -z noexecstack -T "$HERE/library.lds" "${visible[@]/#/-u}" \
		-o linked.obj "${objects[@]}"
	# ld leaves behind the undefined symbols of the code that it collected.
	$OBJDUMP -r linked.obj | awk '{ print $3 }' | sed 's/[-+]0x.*//' >used
	undefined_symbols | { grep -vxFf used || true; } >unused
	[ ! -s unused ] || $OBJCOPY --strip-symbols=unused linked.obj
}

# forbid PATTERN WHY: no undefined symbol may match.
forbid() {
	local symbols

	symbols=$(undefined_symbols | { grep -E "$1" || true; } | xargs)
	[ -z "$symbols" ] || die "$2: $symbols"
}

check_settings
find_sources
prepare_work

# The user's units first, so that their flags and restrictions stay off the library's.
compile "$ROOT" -cargs $KERNEL_FLAGS "${USER_FLAGS[@]}" $ADAFLAGS
compile -a "$ROOT" -cargs $KERNEL_FLAGS
units=$(bind -c -A | sed 's#.*/##; s/\.ali$/.s/')

if [ "$KRTS_LINK" = none ]; then
	link $units
	forbid '^(__gnat_|__gl_|krts_|(ada|gnat|interfaces|system)__|__[a-z]+ti[34]$)|_error$' \
		"KRTS_LINK is none, but the code needs the run-time system for"
else
	bind -Lkrts_bound_ -o krts_bound.adb
	compile -f -u krts_bound.adb -cargs $KERNEL_FLAGS -gnatws
	link $units krts_bound.s
fi
forbid '^__[a-z]+[sdxt]f[a-z]*[0-9]?$' "the kernel has no floating point, but the code needs"
$OBJCOPY --keep-global-symbols=visible linked.obj "$OUTPUT"
