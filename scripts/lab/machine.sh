# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# QEMU's machine, with no network and no disk.

GUEST_DEVICES=()

# Sets MACHINE to all of QEMU's command that a snapshot depends on.
describe_machine() {
	local arguments=(console="${GUEST_PORTS[0]}" OUT="${GUEST_PORTS[0]}" ERRORS="${GUEST_PORTS[1]}"
		console_msg_format=syslog printk.time=1 printk.devkmsg=on loglevel=5 log_buf_len=4M
		sclp_con_drop=0 preempt=full oops=panic panic=-1)

	[ -z "${KRTS_VERBOSE:-}" ] || arguments+=(loglevel=7)
	# Or its boot code complains that QEMU has no random numbers.
	[ "$GUEST_ARCH" != s390x ] || arguments+=(nokaslr)
	MACHINE=("${QEMU[@]}" -nodefaults -no-reboot -display none -nic none -m 1G -smp 2
		-kernel "$KERNEL_IMAGE" -append "${arguments[*]} ${KRTS_KERNEL_ARGS:-}")
	# With every checker on, the default machine's ACPI times out routing a PCI interrupt.
	[[ $KERNEL_ID != kernel-debug-* ]] || MACHINE+=(-M q35)
}

# add_system ROOT: what every guest boots with.
add_system() {
	mkdir -p "$1/bin"
	cp "$GUEST_BUSYBOX" "$1/bin/busybox"
	cp "$KRTS_ROOT/scripts/lab/init" "$1"
	find "${KERNEL_IMAGE%/*}" -maxdepth 1 -name "$PORT_DRIVER.ko" -exec cp {} "$1/port.ko" \;
}

# archive ROOT
archive() {
	(cd "$1" && find . -print0 | cpio --quiet --null -o -H newc -R 0:0)
}

# run_machine ARGUMENT...: in the current folder. KVM can hang when nested, so TCG.
run_machine() {
	exec timeout --foreground "$GUEST_TIMEOUT" "${MACHINE[@]}" "$@" -accel "$ACCELERATOR" \
		-chardev stdio,id=out -chardev file,id=errors,path=stderr </dev/null
}

# Prints the guest's console. It replaces the shell, after find_snapshot.
start_guest() {
	# shellcheck disable=SC2206 # KRTS_QEMU_ARGS is a list of words
	local extras=("${GUEST_DEVICES[@]}" ${KRTS_QEMU_ARGS:-})

	cd "$SCRATCH" || return
	if [ -n "$SNAPSHOT" ]; then
		resume_snapshot "${extras[@]}"
	else
		add_system root && archive root >root.cpio && run_machine -initrd root.cpio "${extras[@]}"
	fi
}
