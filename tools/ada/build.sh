# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# usage: bash build.sh DIR/NAME_ada.o; ada.mk sets the environment.
#
# Compiles to assembly, binds, weaves in the gates and stack checks, and links.
# shellcheck disable=SC2086,SC2153,SC2206 # the flags from the environment are lists of words
set -euo pipefail

HERE=$KRTS/tools/ada
OUTPUT=$(realpath -m "$1")
UNIT=${OUTPUT##*/}
UNIT=${UNIT%_ada.o}
WORK=${OUTPUT%/*}/.${OUTPUT##*/}.dir
export BASE PROFILE=${ADA_PROFILE,,} FLOAT_UNITS=${ADA_FLOAT_UNITS,,}
FLOAT_UNITS=${FLOAT_UNITS//./-}

# shellcheck source=tools/ada/profiles.sh
. "$HERE/profiles.sh"
# shellcheck source=tools/ada/shared.sh
. "$HERE/shared.sh"

die() {
	echo "${UNIT}_ada.o: error: $*" >&2
	exit 1
}

check_settings() {
	local version

	version=$("$GNATMAKE" --version 2>/dev/null) || die "$GNATMAKE is missing; install GNAT 12"
	GNAT_VERSION=${version%%$'\n'*}
	[[ $GNAT_VERSION =~ ^GNATMAKE\ 12\. ]] ||
		die "krts is tested with GNAT 12 only, not with $GNAT_VERSION"
	select_profile "$PROFILE" || die "there is no profile '$ADA_PROFILE'; krts has $PROFILE_NAMES"
	[[ $ADA_ELABORATION =~ ^(automatic|explicit)$ ]] ||
		die "ADA_ELABORATION is '$ADA_ELABORATION', but must be automatic or explicit"
	[[ ${ADA_SECONDARY_STACK:=0} =~ ^[0-9]{1,9}[kKmM]?$ ]] ||
		die "ADA_SECONDARY_STACK is '$ADA_SECONDARY_STACK', but must be like 4096, 64k or 1m"
	[[ $BASE == cert || -z $FLOAT_UNITS ]] ||
		die "ADA_FLOAT_UNITS needs the cert, ravenscar-cert or jorvik profile"
	if [ "$PROFILE" != zfp ]; then
		[ -n "$PROPAGATION_FLAGS" ] || die "on $SRCARCH krts has only the zfp profile"
		[ "$KRTS_LINK" != none ] || die "KRTS_LINK is none, which only the zfp profile allows"
	fi
}

# -g1 gives lines; with more, pahole fails on Ada's types and kbuild deletes the module.
# So ADA_DEBUG needs a build without BTF. Views would count instructions, and weave adds some.
# -dA marks the calls that never return. Without tail calls a backtrace is whole.
# GCC's folding of identical functions takes two that differ only in storage order for one.
# Merging the ends of two raises would give one of them the other's line.
# GCC's range analysis takes a Boolean of 8 bits that may be either value for True, so the
# passes that act on those ranges are off: without only some, the others go wrong more often.
choose_flags() {
	DEBUG_FLAGS=${ADA_DEBUG:+-g2 -gno-variable-location-views}
	LAST_FLAGS="-g1 -dA $REGISTER -ffunction-sections -fdata-sections -fno-optimize-sibling-calls
		-fno-reorder-blocks-and-partition -fno-section-anchors -fno-ipa-icf
		-fno-tree-vrp -fno-thread-jumps -fno-optimize-strlen -fno-crossjumping -fno-tree-tail-merge"
	USER_FLAGS=(-gnata -gnatef)
	if [ "$BASE" = zfp ]; then
		USER_FLAGS+=("-gnatec=$HERE/zfp.adc")
	else
		LAST_FLAGS+=" -fno-non-call-exceptions $PROPAGATION_FLAGS"
	fi
	[ "$KRTS_LINK" != none ] ||
		USER_FLAGS+=("-gnatec=$HERE/no_runtime.adc" -Werror=stack-usage=1024)
}

# named PATTERN: the sources that have such a name.
named() {
	cut -d' ' -f3- <<<"$SOURCES" | grep -E "/$1\$" || true
}

find_sources() {
	local folders source unit

	mapfile -t folders < <(realpath -s $ADA_SOURCE_DIRS $GENERATED)
	SEARCH=("${folders[@]/#/-aI}")
	SOURCES=$(bash "$HERE/sources.sh" "${folders[@]}")
	ROOT=$(named "$UNIT\.adb" && named "$UNIT\.ads")
	ROOT=${ROOT%%$'\n'*}
	[ -n "$ROOT" ] || die "there is no $UNIT.adb or $UNIT.ads in $ADA_SOURCE_DIRS"
	for source in $(named 'gnat\.adc'); do
		USER_FLAGS+=("-gnatec=$source")
	done
	for unit in $FLOAT_UNITS; do
		[[ $unit == all || $SOURCES == *"/$unit.ad"[bs]* ]] ||
			die "ADA_FLOAT_UNITS names $unit, which is not in $ADA_SOURCE_DIRS"
	done
}

# gnatmake takes time stamps within two seconds for equal, and would miss a quick edit.
# So forget each unit that read a file that was edited or removed, or whose body is new.
forget_changed_units() {
	touch sources
	sort sources - <<<"$SOURCES" | uniq -u | sed 's|.*/||; p; s/\.adb$/.ali/' >changed
	find . -maxdepth 1 -name '*.ali' -exec grep -H '^D ' /dev/null {} + | awk -F'[:\t ]+' '
		BEGIN { while (getline name <"changed") changed[name] }
		{ sub(/.*\//, "", $1); sub(/.*\//, "", $3) }
		($1 in changed || $3 in changed) && !seen[$1]++ { print $1 }' | xargs rm -f
	echo "$SOURCES" >sources
}

prepare_work() {
	local settings="$SHARED $ADAFLAGS ${USER_FLAGS[*]} $DEBUG_FLAGS $FLOAT_UNITS ${SEARCH[*]}"

	if [ ! -e "$WORK/settings" ] || [ "$settings" != "$(<"$WORK/settings")" ]; then
		rm -rf "$WORK"
		mkdir -p "$WORK"
		echo "$settings" >"$WORK/settings"
	fi
	cd "$WORK"
	forget_changed_units
}

# compile GNATMAKE_ARGUMENT... -cargs FLAG...; -gnatw.X, or in zfp every check is a warning.
compile() {
	local status=0

	"$GNATMAKE" -q -c -j0 --GCC="$HERE/compile.sh" --RTS="$SHARED" "${SEARCH[@]}" "$@" \
		$LAST_FLAGS -gnatw.X 2>messages || status=$?
	[ ! -s messages ] || cat messages >&2
	[ $status != 0 ] || return 0
	if grep -qE '(^|/)[agis]-[a-z0-9_]+\.ad[bs]:[0-9:]+ error|run-time configuration' messages; then
		die "it needs a part of Ada's library that the $PROFILE profile lacks; see" \
			"docs/ada.md. GNAT.IO gives output in any profile."
	fi
	return $status
}

bind() {
	"$GNATBIND" -n -Q0 -x --RTS="$SHARED" "${SEARCH[@]}" "$@" "$UNIT.ali"
}

undefined_symbols() {
	$NM -uj linked.obj
}

# The compiler notes policies by letter: T for dispatching, and E for elaboration. It does
# so only for a unit that uses tasking, and the main task may be the only one.
read_policies() {
	echo 'package Krts_Policies is task type T; end Krts_Policies;' >krts_policies.ads
	$CC -c -gnatc --RTS="$SHARED" "${USER_FLAGS[@]}" $ADAFLAGS -gnatws -gnatyN krts_policies.ads
	POLICIES=$(sed -n 's/^P //p' krts_policies.ali "$@" | tr ' ' '\n' | sed -n '/^[ET].$/p' | xargs)
	if [[ $POLICIES =~ T[^FN] ]] || grep -q '^S ' "$@"; then
		die "the dispatching policy must be FIFO_Within_Priorities or" \
			"Non_Preemptive_FIFO_Within_Priorities"
	fi
}

# Whether a source may ask for more than Standard'Maximum_Alignment. The compiler does not say.
aligns_strictly() {
	cut -d' ' -f3- <<<"$SOURCES" | { xargs -d '\n' grep -lizP \
		'\bAlignment\s*(=>|use\b)(?!\s*(1|2|4|8|16)\s*[;,])' || true; } | grep . >/dev/null
}

link() {
	local visible

	# The compiler notes whether the unit can be a main program.
	MAIN=$(sed -n 's/^M //p' "$UNIT.ali")
	rm -rf woven
	mkdir woven
	! aligns_strictly || set -- --aligned "$@"
	"$SHARED/weave" --main "$MAIN" --name "${UNIT//[-~]/_}" --root "${ROOT##*/}" \
		--link "$KRTS_LINK" --base "$BASE" --elaboration "$ADA_ELABORATION" \
		${TASKING:+--policies "$POLICIES"} ${CLEARS:+--clear} \
		--export "$ADA_EXPORT" --stack "$(numfmt --from=iec "${ADA_SECONDARY_STACK^^}")" "$@"
	assemble woven/*.s
	[ "$KRTS_LINK" = none ] || OBJECTS+=("$SHARED"/*.obj)

	mapfile -t visible <visible
	[ ${#visible[@]} != 0 ] || die "$UNIT exports nothing"
	$LD -r --gc-sections -z noexecstack -T "$HERE/library.lds" "${visible[@]/#/-u}" \
		-o linked.obj "${OBJECTS[@]}"
	# ld leaves behind the undefined symbols of the code that it collected.
	$OBJDUMP -r linked.obj | awk '{ sub(/[-+]0x.*/, "", $3); print $3 }' >used
	undefined_symbols | { grep -vxFf used || true; } >unused
	[ ! -s unused ] || $OBJCOPY --strip-symbols=unused linked.obj
	UNDEFINED=$(undefined_symbols)
}

# forbid PATTERN WHY: no undefined symbol may match.
forbid() {
	local symbols

	! symbols=$(grep -E "$1" <<<"$UNDEFINED") || die "$2: ${symbols//$'\n'/ }"
}

# With no FPU, GCC for x86 passes floats on the stack, where a callee that has one does not
# look. So compile the other units for the FPU too, and see whether they would pass any.
check_float_calls() (
	local passing

	mkdir -p probe && cd probe && rm -f ./*.ali ./*.rtl
	PROBE=1 compile "$ROOT" -cargs $KERNEL_FLAGS "${USER_FLAGS[@]}" $ADAFLAGS -gnatws -gnatyN
	! passing=$(grep -lsE '\(reg[^ ]* [0-9]+ xmm' ./*.rtl) ||
		die "floating-point values are passed by units that ADA_FLOAT_UNITS does not name:" \
			"$(basename -s .rtl $passing | xargs)"
)

check_settings
choose_flags
find_sources
prepare_shared
prepare_work

# The user's units first, so that their flags and restrictions stay off the library's.
LAST_FLAGS="$LAST_FLAGS $DEBUG_FLAGS" compile "$ROOT" -cargs $KERNEL_FLAGS "${USER_FLAGS[@]}" $ADAFLAGS
compile -a "$ROOT" -cargs $KERNEL_FLAGS
[ "$BASE" = zfp ] || [ -e "$SHARED/adalib/s-stalib.ali" ] ||
	compile -a s-stalib.ads -cargs $KERNEL_FLAGS
share_library_units

if [ "$KRTS_LINK" = none ]; then
	alis=$(bind -c -A)
	link ${alis//.ali/.s}
	forbid '^(__gnat_|__gl_|krts_|(ada|gnat|interfaces|system)__|__[a-z]+ti[34]$)|_error$' \
		"KRTS_LINK is none, but the code needs the run-time system for"
else
	alis=$(bind -A -Lkrts_bound_ -o krts_bound.adb)
	[ -z "$TASKING" ] || read_policies $alis
	# Finalize a unit whose elaboration failed halfway too, as a main program's binder does.
	sed -i '/procedure finalize_library/,/end finalize_library/s/if E[0-9]* = 0 then/if True then/' \
		krts_bound.adb
	"$HERE/compile.sh" --RTS="$SHARED" -gnatA -gnatWb -gnatiw -gnatws $KERNEL_FLAGS \
		$LAST_FLAGS -O0 krts_bound.adb
	units=(${alis//.ali/.s} krts_bound.s "${SUPPORT[@]}")
	link "${units[@]}"
fi
if [ "$BASE" = zfp ]; then
	forbid '^__[a-z]+[sdxt]f[a-z]*[0-9]?$' "the kernel has no floating point, but the code needs"
	EDITS=(--remove-section=.krts.sites)
else
	forbid '^__[a-z]+[sdxt][fc][a-z]*[0-9]?$' "krts has no floating point wider than 64 bits"
	forbid '^__g(nat|l)_' "it needs a part of GNAT's run-time system that $PROFILE lacks"
	# Only now is it known whether any floating-point code is used, and calls of C must mind it.
	if [[ $UNDEFINED == *krts_ada_fpu_on* ]]; then
		[[ -n $NO_FPU_FLAGS || $FLOAT_UNITS == all ]] || check_float_calls
		link --sections "${units[@]}"
	fi
	EDITS=(--redefine-sym={constraint_error=krts_constraint,program_error=krts_program}_error
		--redefine-sym={storage_error=krts_storage,tasking_error=krts_tasking}_error)
fi
$OBJCOPY --keep-global-symbols=visible --remove-section=.krts.anchors "${EDITS[@]}" linked.obj "$OUTPUT"
