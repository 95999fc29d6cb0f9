# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Builds copies of the sources in the cache, so that nothing is written beside them.

# Comparing contents keeps a build incremental, and right whatever the clocks say.
mirror() {
	rsync -rLE --checksum --delete --exclude={.git,'*.o','*.ko','*.mod','*.mod.c','*.gcno'} \
		--exclude={'.*.cmd','.*.d',Module.symvers,modules.order,'.*.dir',.krts,'*_ada_glue.c'} "$@"
}

# kbuild SOURCE COPY: messages name the files in SOURCE. With KRTS_STRICT, a warning fails.
kbuild() {
	local source=$1 copy=$2 status=0 quiet=-s log

	[ -z "${KRTS_VERBOSE:-}" ] || quiet=--no-print-directory
	# shellcheck disable=SC2086 # KRTS_MAKE_ARGS is a list of words
	log=$(env -u MAKEFLAGS -u MAKELEVEL make $quiet -j"$(nproc)" -C "$KERNEL_BUILD" M="$copy" \
		${CROSS:+ARCH="$KBUILD_ARCH" CROSS_COMPILE="$CROSS"} KRTS="$RUNTIME" \
		ADA_CACHE="${RUNTIME%/krts}/ada" ${ADA_DEBUG:+CONFIG_DEBUG_INFO_BTF_MODULES=} \
		${KRTS_MAKE_ARGS:-} modules 2>&1) || status=$?
	log=$(grep -vE '^make.*\*\*\*.* Error [0-9]+$|^make.*\*\*\* (Waiting|Deleting)|^Skipping BTF generation' <<<"$log") || true
	log=${log//"$copy"/"$source"}
	[ -z "$log" ] || printf '%s\n' "${log//"$RUNTIME"/"$KRTS_ROOT"}" >&2

	[ "$status" = 0 ] || die "could not build $source"
	if [ -n "${KRTS_STRICT:-}" ] && grep -qiE '(warning|error):' <<<"$log"; then
		# Or the next build would find nothing to do, and pass.
		rm -rf "$copy"
		die "building $source gave warnings"
	fi
}

build_runtime_copy() {
	mkdir -p "$RUNTIME"
	mirror "$KRTS_ROOT"/{Kbuild,module,rts,tools} "$RUNTIME"
	[ -e "$RUNTIME/krts.ko" ] || say "building krts.ko for ${KERNEL_ID/-/ }"
	kbuild "$KRTS_ROOT" "$RUNTIME"
}

# After select_kernel. Sets RUNTIME to the folder that holds krts.ko.
build_runtime() {
	local id

	id=$KERNEL_ID-$(digest <<<"$KRTS_ROOT ${KRTS_MAKE_ARGS:-}")
	RUNTIME=$KRTS_CACHE/build/$id/krts
	# A run of the tests has this folder, to note what it has brought up to date already.
	[[ -z ${KRTS_BUILT:-} || ! -e $KRTS_BUILT/$id ]] || return 0
	locked "$id" build_runtime_copy
	[ -z "${KRTS_BUILT:-}" ] || : >"$KRTS_BUILT/$id"
}

# copy_program MAIN.adb: with its folder's Ada files, as a module. The prefix keeps
# a name such as "random" from clashing with the kernel's.
copy_program() {
	local unit name

	unit=$(basename "$1" .adb)
	[[ $unit =~ ^[-[:alnum:]_]{1,50}$ ]] || die "$1 is not named after an Ada unit"
	name=ada_${unit//-/_}
	mirror --include='*.ad[bcs]' --exclude='*' -- "$(dirname "$1")/" "$CLIENT"
	mirror "$KRTS_ROOT/scripts/lab/licence.c" "$CLIENT"
	# shellcheck disable=SC2016 # for make
	printf '%s\n' "obj-m := $name.o" "$name-y := ${unit}_ada.o licence.o" \
		'include $(KRTS)/module/client.mk' >"$CLIENT/Kbuild"
}

build_client_copy() {
	local dir=$1

	mkdir -p "$CLIENT"
	if [ -d "$1" ]; then
		mirror -- "$1/" "$CLIENT" || die "could not copy $1"
	else
		dir=$(dirname "$1")
		copy_program "$1"
	fi
	touch "$CLIENT"
	kbuild "$dir" "$CLIENT"
	[ -s "$CLIENT/modules.order" ] || die "$1 builds no module; its Kbuild needs an obj-m line"
}

# has_files DIR PATTERN: at any depth, as mirror would copy them.
has_files() {
	[ -n "$(find -L "$1" -mindepth 1 -name '.*' -prune -o -name "$2" -print -quit 2>/dev/null)" ]
}

# build_client DIR|MAIN.adb, after build_runtime. Sets CLIENT to the built copy.
build_client() {
	local source id

	source=$(realpath -- "$1")
	! has_files "$source" '*.sig' || build_signal
	id=$(digest <<<"$RUNTIME $source")
	CLIENT=${RUNTIME%/krts}/client-$id
	find "${RUNTIME%/krts}" -maxdepth 2 -regex '.*/\(client-[0-9a-f]*\|ada/[^/]*\)' -prune \
		! -name "client-$id" -mtime +14 -exec rm -rf {} +
	locked "$id" build_client_copy "$source"
}

# compile_program PROGRAM COMPILER SOURCE FLAG...
compile_program() {
	[ -x "$1" ] || { "${@:2}" -O2 -Wall -Wextra -o "$1.new" && mv "$1.new" "$1"; }
}

# compiled SOURCE COMPILER FLAG...: prints the path of the program.
compiled() {
	local program

	program=$KRTS_CACHE/tools/$({ "$2" -E "$1" 2>&1 || true; } | cat - <(echo "${*:2}") | digest)
	mkdir -p "$KRTS_CACHE/tools"
	locked tools compile_program "$program" "$2" "$1" "${@:3}" || die "could not build $1"
	echo "$program"
}

# tool NAME COMPILER FLAG...: the same, for tools/lab/NAME.c.
tool() {
	compiled "$KRTS_ROOT/tools/lab/$1.c" "${@:2}"
}
