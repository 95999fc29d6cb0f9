# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# shellcheck disable=SC2153 # the lab's other files set these
# A kernel boots once, and is saved before it has any module. Each run resumes a copy of that, and
# its files arrive through receive.c.

# Other kernels may lack PCI, and other devices and options may have to be there at boot.
can_resume() {
	[[ $KERNEL_IMAGE == "$KRTS_CACHE"/kernel-* && $GUEST_ARCH != s390x && -z ${KRTS_BOOT:-} &&
		${GUEST_DEVICES[*]} =~ ^(-device\ edu(,dma_mask=[[:alnum:]]+)?\ ?)*$ &&
		${KRTS_QEMU_ARGS:-} =~ ^\ *(-accel\ tcg,thread=multi)?$ ]]
}

# Speaks to QEMU's monitor, which takes the next command only when the guest is saved. The guest is
# stopped first: saved while it ran, it now and then came back with a corrupt kernel.
ask_to_save() {
	until grep -qsx krts-lab-ready stderr; do
		kill -0 "$1" 2>/dev/null || return 0
		sleep 0.1
	done
	printf '%s\n' stop 'migrate_set_parameter max-bandwidth 100G' 'migrate "exec:cat >state"' \
		'info migrate' quit 1<>monitor.in
}

# save_snapshot RECEIVE: a guest that fails leaves none, and then fails again where it is judged.
save_snapshot() {
	local machine

	[ ! -e "$SNAPSHOT" ] || return 0
	find "${SNAPSHOT%/*}" -mindepth 1 -maxdepth 1 -mtime +14 -exec rm -rf {} +
	rm -rf "$SNAPSHOT.new"
	add_system "$SNAPSHOT.new/root"
	cd "$SNAPSHOT.new" || return
	cp "$1" root/receive
	archive root >system.cpio
	mkfifo monitor.in
	: >monitor.out
	# Or its copies would know that it was stopped, and stay so.
	run_machine -initrd system.cpio -global migration.store-global-state=off -monitor pipe:monitor \
		>console 2>/dev/null &
	machine=$!
	ask_to_save $machine
	if wait $machine && grep -qa 'Migration status: completed' monitor.out; then
		rm -r root stderr monitor.{in,out}
		mv "$SNAPSHOT.new" "$SNAPSHOT"
	else
		rm -rf "$SNAPSHOT.new"
	fi
}

# Sets MACHINE, and SNAPSHOT to a folder, or to nothing if the guest must boot.
find_snapshot() {
	local receive id

	SNAPSHOT=
	describe_machine
	can_resume || return 0
	receive=$(tool receive "${CROSS}gcc" -static)
	id=$({
		echo "${MACHINE[*]} $receive"
		stat -Lc '%n %s %Y' "$KERNEL_IMAGE" "$GUEST_BUSYBOX" "$(command -v "${QEMU[0]}")"
		cat "$KRTS_ROOT"/scripts/lab/{init,snapshot.sh}
	} | digest)
	SNAPSHOT=$KRTS_CACHE/snapshots/$id
	mkdir -p "${SNAPSHOT%/*}"
	locked "$id" save_snapshot "$receive"
	if [ -e "$SNAPSHOT" ]; then touch "$SNAPSHOT"; else SNAPSHOT=; fi
}

# resume_snapshot ARGUMENT...: as run_machine. The boot's messages come first, to be judged too.
resume_snapshot() {
	local length size=$((1 << 20))

	archive root >root.cpio && length=$(stat -c %s root.cpio) || return
	printf '%-20s%-20s%-24s' "$EPOCHSECONDS" "$length" "$SRANDOM $SRANDOM" | cat - root.cpio >files
	# A device's memory has a power of two for its size.
	while [ $size -lt $((length + 64)) ]; do size=$((size * 2)); done
	truncate -s $size files && cat "$SNAPSHOT/console" || return
	run_machine -initrd "$SNAPSHOT/system.cpio" "$@" -incoming fd:4 \
		-object "memory-backend-file,id=files,mem-path=files,size=$size,share=on" \
		-device ivshmem-plain,memdev=files,master=on,addr=1d 4<"$SNAPSHOT/state"
}
