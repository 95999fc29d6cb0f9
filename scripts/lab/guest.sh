# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# krts run: what goes into a guest, and what comes out.

COMMAND_LINE=()
GUEST_COMMAND=()
GUEST_PARAMETERS=()
GUEST_TIMEOUT=
GDB=

# add_module FILE NAME ROOT: the guest would be slow to read debugging information, so the host keeps it.
add_module() {
	cp "$1" "$SCRATCH/modules/$2.ko"
	"${CROSS}objcopy" --strip-debug "$1" "$3/modules/$2.ko"
}

# add_modules ROOT: sets MODULES to the names of the client's modules, in load order.
add_modules() {
	local object name

	MODULES=()
	mkdir "$SCRATCH/modules"
	add_module "$RUNTIME/krts.ko" krts "$1"
	while read -r object; do
		name=$(basename "${object%.*}")
		MODULES+=("${name//-/_}")
		(cd "$CLIENT" && add_module "${object%.*}.ko" "${name//-/_}" "$1")
	done <"$CLIENT/modules.order"
	# Only if it is needed, so that an encapsulated module is seen to load without it.
	if (cd "$1/modules" && grep -qzE '^depends=(.*,)?krts(,|$)' "${MODULES[@]/%/.ko}"); then
		echo krts
	fi >"$1/modules/order"
	printf '%s\n' "${MODULES[@]}" >>"$1/modules/order"
}

# The kernel only logs a parameter that it does not know, and goes on.
add_parameters() {
	local parameter module name

	for parameter in "${GUEST_PARAMETERS[@]}"; do
		[[ $parameter =~ ^(([-[:alnum:]_]+)\.)?([-[:alnum:]_]+)=([^\"]*)$ ]] ||
			die "--param takes [MODULE.]NAME=VALUE with no double quote, not '$parameter'"
		module=${BASH_REMATCH[2]:-${MODULES[-1]}}
		module=${module//-/_}
		name=${BASH_REMATCH[3]//-/_}
		[ -e "$1/modules/$module.ko" ] || die "--param: there is no module '$module'"
		grep -qaE "parm(type)?=$name:" "$1/modules/$module.ko" ||
			die "--param: $module has no parameter '$name'"
		printf '%s="%s" ' "$name" "${BASH_REMATCH[4]}" >>"$1/modules/$module.parameters"
	done
}

# add_programs DIR ROOT
add_programs() {
	local source program

	for source in "$1"/guest/*.c; do
		[ -e "$source" ] || continue
		program=$(compiled "$source" "${CROSS}gcc" -static)
		cp "$program" "$2/sbin/$(basename "$source" .c)"
	done
}

# gather_files DIR ROOT: those of this run.
gather_files() {
	local root=$2 insmod

	insmod=$(tool insmod "${CROSS}gcc" -static)
	mkdir -p "$root"/{sbin,modules,work}
	cp "$insmod" "$root/sbin/insmod"
	[ ! -d "$1" ] || mirror -- "$1/" "$root/work"
	add_programs "$1" "$root"
	add_modules "$root"
	add_parameters "$root"
	[ -z "$GDB" ] || touch "$root/hold"
	[ -z "${KRTS_COVERAGE:-}" ] || touch "$root/coverage"
	case ${#GUEST_COMMAND[@]} in
	0) ;;
	1) printf '%s\0' sh -c "${GUEST_COMMAND[0]}" ;;
	*) printf '%s\0' "${GUEST_COMMAND[@]}" ;;
	esac >"$root/command"
}

# Adds a file of gcov's text to the folder KRTS_COVERAGE.
save_coverage() {
	local counts=$SCRATCH/gcov file

	grep -qa '^krts-lab-gcov ' "$SCRATCH/stderr" && mkdir "$counts" || return 0
	sed -n 's/^krts-lab-gcov //p' "$SCRATCH/stderr" | base64 -d | tar -xzC "$counts"
	while read -r file; do
		ln -s "${file%da}no" "$counts${file%da}no"
	done < <(find "$counts" -name '*.gcda' -printf '/%P\n')
	find "$counts" -name '*.gcda' -exec gcov --stdout --relative-only --source-prefix "$RUNTIME" {} + \
		2>/dev/null >"$(mktemp "$KRTS_COVERAGE/XXXXXXXX.gcov")"
}

# In a subshell, with the status that "krts run" promises.
run_guest() (
	local console places statuses

	find_snapshot
	console=$(tool console gcc) && places=$(tool places gcc -ldw) || exit
	set +e
	trap - ERR
	{
		start_guest | "$console" "${MODULES[@]}" 2>&1 >&3 |
			"$places" "$SCRATCH"/modules/*.ko >&2
		statuses=("${PIPESTATUS[@]}")
	} 3>&1
	[ ! -s "$SCRATCH/stderr" ] || grep -av '^krts-lab-' "$SCRATCH/stderr" >&2
	[ -z "${KRTS_COVERAGE:-}" ] || save_coverage
	case ${statuses[0]} in
	0) exit "${statuses[1]}" ;;
	124) say "the guest hung: stopped after $GUEST_TIMEOUT seconds (--timeout)" && exit 3 ;;
	*) die "QEMU failed" ;;
	esac
)

# run_module KERNEL DIR|MAIN.adb: exits with the status that "krts run" promises.
run_module() {
	local dir=$2

	if [[ $dir != *.adb || ! -f $dir ]]; then
		[ -d "$dir" ] || die "$dir is not a folder, or an Ada main procedure's .adb file"
		[ -e "$dir/Kbuild" ] || [ -e "$dir/Makefile" ] ||
			die "$dir has no Kbuild file; 'krts new' writes an example"
		! grep -qs $'\r$' "$dir/Kbuild" ||
			die "$dir/Kbuild has Windows line ends (CRLF), which make cannot read; save it with LF"
	fi
	use_scratch "$KRTS_ROOT/scripts/krts" "${COMMAND_LINE[@]}"
	if [ ! -d "$dir" ] || has_files "$(realpath -- "$dir")" '*.ad[bs]'; then
		need_packages "$GNAT_PACKAGE"
	fi

	if [ -n "$GDB" ]; then
		GDB=gdb${CROSS:+-multiarch} GUEST_TIMEOUT=${GUEST_TIMEOUT:-0}
		need_packages "$GDB"
		export ADA_DEBUG=y
	fi
	: "${GUEST_TIMEOUT:=120}"

	select_kernel "$1"
	select_busybox
	build_runtime
	build_client "$dir"
	gather_files "$(realpath -- "$dir")" "$SCRATCH/root"

	trap - ERR
	[ -d "$dir" ] || dir=$(dirname -- "$dir")
	if [ -n "$GDB" ]; then debug_guest "$(realpath -- "$dir")"; else run_guest; fi
}
