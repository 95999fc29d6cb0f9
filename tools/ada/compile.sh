#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# gnatmake's compiler. It stops at the assembly, and decides whether a unit gets the FPU.
# shellcheck disable=SC2086 # the flags from the environment are lists of words
set -euo pipefail

NO_FPU_ERROR='with SSE disabled|-mgeneral-regs-only'

flags=()
for argument; do
	case $argument in
	-*) flags+=("$argument") ;;
	*.ad[bs] | *.c) source=$argument ;;
	*) flags+=("$argument") ;;
	esac
done
unit=${source##*/}
unit=${unit%.*}

without_fpu() {
	$CC "${flags[@]}" $NO_FPU_FLAGS -S "$source"
}

# weave's code is between a caller and its callee, so they may not agree on registers.
with_fpu() {
	$CC "${flags[@]}" $FPU_FLAGS -fno-ipa-ra -ffp-contract=off -fno-tree-vectorize "$@" \
		-S "$source" && echo '.ident "floating point"' >>"$unit.s"
}

is_library() {
	[[ $unit =~ ^([agis]-|(ada|gnat|interfac|system)$) ]]
}

needs_soft_float() {
	grep -qE '^\s+(call|bl)\s+__[a-z]+[sdxt][fc][a-z]*[0-9]?\b' "$unit.s"
}

# An instance of Fixed_IO has floating-point code, for odd types, whether or not it runs it.
has_fixed_io() {
	grep -qE '^D (.*/)?a-(ti|wt|zt)fiio\.adb' "$unit.ali"
}

retry_for_fixed_io() {
	if grep -qE "$NO_FPU_ERROR" "$unit.errors" || [ ! -s "$unit.errors" ]; then
		with_fpu 2>/dev/null && has_fixed_io && : >"$unit.errors" && return
		echo "$source: error: to use floating point, name $unit in ADA_FLOAT_UNITS" >>"$unit.errors"
	fi
	rm -f "$unit.ali"
	cat "$unit.errors" >&2
	exit 1
}

if [ "$BASE" = zfp ] || [ "$unit" = krts_bound ]; then
	without_fpu
elif is_library; then
	{ without_fpu 2>/dev/null && ! needs_soft_float; } || with_fpu
elif [[ " $FLOAT_UNITS " == *" $unit "* || " $FLOAT_UNITS " == *" all "* ]]; then
	with_fpu
elif [ -n "${PROBE:-}" ]; then
	with_fpu -O0 -fdump-rtl-expand="$unit.rtl"
	! has_fixed_io || rm -f "$unit.rtl"
else
	{ without_fpu 2>"$unit.errors" && ! needs_soft_float; } || retry_for_fixed_io
	cat "$unit.errors" >&2
fi
: >"$unit.o"
