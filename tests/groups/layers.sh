# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The layers of the run-time system point one way, in what they include and in what they call.

# Lowest first. Each may use itself and those before it.
LAYERS='rts/arch rts/text rts/record rts/core rts/task rts/linux rts/gnat module'

# upward_in FILE: each line is "USER USED WHAT", and the first two are paths. Prints those that point up.
upward_in() {
	awk -v layers="$LAYERS" '
		function rank(path, i) {
			for (i = 1; i <= count; i++)
				if (index(path, layer[i] "/") == 1)
					return i
		}
		BEGIN { count = split(layers, layer) }
		rank($1) && rank($2) > rank($1) { print $1 " uses " $3 }' "$1"
}

# The public headers of the layers above the core.
declare -A HEADER_LAYERS=(
	[event]=task [interrupt]=task [protected]=task [queue]=task [suspension]=task [task]=task [krts]=task
	[attribute]=linux [driver]=linux [file]=linux [netfilter]=linux [work]=linux [ada]=gnat
)

# includes_in TREE
includes_in() (
	local file header name used

	cd "$1" || exit
	while IFS=':"<>' read -r file _ header _; do
		name=${header##*/}
		case $header in
		krts/*) used=rts/${HEADER_LAYERS[${name%.h}]:-arch}/ ;;
		../*) used=$(realpath -m --relative-to=. "${file%/*}/$header") ;;
		*/*) used=rts/$header ;;
		*) used=$file ;;
		esac
		echo "$file $used $header"
	done < <(grep -rE --include='*.[ch]' '^#include ("|<krts/)' rts module)
)

# The symbols that each object of krts.ko takes from another.
calls_in() (
	cd "$1" && sed "s|^$1/||; s|^\./||" krts.mod | xargs nm -A -g |
		awk -F'[: ]+' '$(NF - 1) == "U" { users[$NF] = users[$NF] " " $1; next } { home[$NF] = $1 }
			END {
				for (name in users)
					for (i = split(users[name], user, " "); i && name in home; i--)
						print user[i], home[name], name
			}'
)

test_layers() {
	select_guest "${KERNELS[0]}"
	build_runtime
	includes_in "$KRTS_ROOT" >"$WORK/includes"
	calls_in "$RUNTIME" >"$WORK/calls"
	capture upward_in "$WORK/includes"
	expect_output "no layer includes a header of one above it" </dev/null
	capture upward_in "$WORK/calls"
	expect_output "and none calls one above it" </dev/null

	mkdir -p "$WORK"/wrong/{module,rts/core}
	printf '%s\n' '#include "../task/wait.h"' '#include <krts/event.h>' >"$WORK/wrong/rts/core/heap.c"
	includes_in "$WORK/wrong" >"$WORK/includes"
	grep ' krts_tasking_init$' "$WORK/calls" | sed 's|^[^ ]*|rts/core/heap.o|' >>"$WORK/includes"
	capture upward_in "$WORK/includes"
	expect_output "either would be found" < <(printf 'rts/core/heap.%s\n' 'c uses ../task/wait.h' \
		'c uses krts/event.h' 'o uses krts_tasking_init')
}
