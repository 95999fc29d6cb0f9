# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# krts run --gdb. The guest holds the last module before it starts, and says where each one is.

# The functions that the linker dropped have records at address 0. gdb ignores them only if it
# need not move the module, and no section is there.
place_module() {
	sed -n "s/^krts-lab-sections $1 //p" "$SCRATCH/stderr" |
		xargs "${CROSS}objcopy" --no-change-warnings --change-section-vma={.modinfo,__versions}=1 \
			"$SCRATCH/modules/$1.ko" "$SCRATCH/$1.placed"
}

# gdb_commands SOURCE_DIR
gdb_commands() {
	local module

	echo "set substitute-path $CLIENT \"$1\""
	echo "set substitute-path $RUNTIME \"$KRTS_ROOT\""
	echo 'set confirm off'
	echo 'set filename-display basename'
	while read -r module; do
		place_module "$module"
		echo "pipe add-symbol-file $SCRATCH/$module.placed | cat >/dev/null"
	done <"$SCRATCH/root/modules/order"
	echo "target remote $SCRATCH/gdb.socket"
	echo 'with language c -- set var *(char *)&krts_hold_clients = 0'
	printf '%s\n' 'echo \nNone of the module has run yet. Set breakpoints, and continue.\n'
}

# debug_guest SOURCE_DIR: as run_guest. The guest has a process group of its own, so Ctrl-C is gdb's.
debug_guest() {
	local guest

	GUEST_DEVICES+=(-chardev 'socket,id=gdb,path=gdb.socket,server=on,wait=off' -gdb chardev:gdb)
	set -m
	run_guest </dev/null &
	guest=$!
	set +m
	until grep -qsx krts-lab-held "$SCRATCH/stderr" || ! kill -0 $guest 2>/dev/null; do
		sleep 0.1
	done
	if kill -0 $guest 2>/dev/null; then
		gdb_commands "$1" >"$SCRATCH/gdb.commands"
		"$GDB" -q -x "$SCRATCH/gdb.commands" || true
	fi
	wait $guest
}
