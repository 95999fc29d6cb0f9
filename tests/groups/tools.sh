# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# shellcheck disable=SC2016 # text for make, and for other shells
# Installing, kbuild, signals and apt, where they go wrong.

CLIENT_INCLUDE='include $(KRTS)/module/client.mk'

try_failed_installs() {
	local make=(env -u MAKEFLAGS make -s -C "$WORK/partial" DESTDIR="$WORK/staged")

	mkdir "$WORK/partial"
	mirror Kbuild Makefile {README,CHANGELOG}.md docs module rts samples scripts "$WORK/partial"
	capture "${make[@]}" install-tools
	expect "install-tools fails when a copy does" 2 'tools: Cannot stat'
	capture "${make[@]}" install-source
	expect "install-source needs a version" 2 'needs VERSION='
	rm -r "$WORK/partial/rts"
	capture "${make[@]}" install-source VERSION=1
	expect "and fails when its copy does" 2 'rts: Cannot stat'
}

# plain_kbuild DIR ARGUMENT..., after build_runtime
plain_kbuild() {
	with_ccache env -u MAKEFLAGS -u MAKELEVEL make -s -j"$(nproc)" -C "$KERNEL_BUILD" M="$1" \
		KRTS="$RUNTIME" ADA_CACHE="${RUNTIME%/krts}/ada" "${@:2}"
}

# write_lender DIR: a plain module that exports lent().
write_lender() {
	mkdir -p "$1"
	echo 'obj-m := lender.o' >"$1/Kbuild"
	printf '%s\n' '#include <linux/module.h>' 'int lent(void);' 'int lent(void) { return 7; }' \
		'EXPORT_SYMBOL(lent);' 'MODULE_LICENSE("GPL");' >"$1/lender.c"
}

try_command_line() {
	local lender=$WORK/lender borrower=$WORK/borrower

	write_lender "$lender"
	plain_kbuild "$lender" modules >&2
	cp -rL "$SIGNAL_SAMPLES/thermostat" "$borrower"
	printf '%s\n' 'int lent(void);' 'int (*borrowed)(void) = WANTED;' >>"$borrower/main.c"
	capture plain_kbuild "$borrower" KBUILD_EXTRA_SYMBOLS="$lender/Module.symvers" \
		ccflags-y=-DWANTED=lent modules
	expect "KBUILD_EXTRA_SYMBOLS and ccflags-y can be on make's command line" 0
	check "and the module imports from both" \
		grep -qzE '^depends=(krts,lender|lender,krts)$' "$borrower/thermostat.ko"
	capture plain_kbuild "$borrower" ccflags-y=-DWANTED=lent modules \
		KBUILD_EXTRA_SYMBOLS="$RUNTIME/./Module.symvers $lender/Module.symvers"
	expect "krts's own symbols can be among them" 0
}

# write_tree DIR top|below|both: C, Ada and SIGNAL in subfolders, with the include in those places.
write_tree() {
	mkdir -p "$1/deep"
	cp -r samples/hello "$1/c"
	cp -r samples/hello_ada "$1/deep/ada"
	cp -rL "$SIGNAL_SAMPLES/thermostat" "$1/deep/signal"
	write_lender "$1/plain"
	echo 'obj-m += c/ deep/ plain/' >"$1/Kbuild"
	echo 'obj-m += ada/ signal/' >"$1/deep/Makefile"
	[ "$2" = below ] || echo "$CLIENT_INCLUDE" >>"$1/Kbuild"
	[ "$2" != top ] || sed -i '/client.mk/d' "$1"/{c,deep/ada,deep/signal}/Kbuild
}

# build_tree DIR: twice, and then cleans it. Prints what is left that was not there before.
build_tree() {
	local module before

	before=$(find "$1" | sort)
	plain_kbuild "$1" modules >&2 && touch "$1/c/hello.c" && plain_kbuild "$1" modules >&2 || return
	for module in c/hello deep/ada/greeting deep/signal/thermostat; do
		grep -qzx depends=krts "$1/$module.ko" || return
	done
	plain_kbuild "$1" clean >&2 && find "$1" | sort | comm -13 <(echo "$before") -
}

# try_subfolders KERNEL PLACE...
try_subfolders() {
	local place

	select_kernel "$1"
	build_runtime
	for place in "${@:2}"; do
		write_tree "$WORK/$1-$place" "$place"
		capture build_tree "$WORK/$1-$place"
		expect "kbuild of $1 builds subfolders, with the include at: $place" 0
		expect_output "and cleans them" </dev/null
	done
}

try_running_subfolders() {
	write_tree "$WORK/run-$1" "$1"
	capture env -u KRTS_SIGNAL "$KRTS_ROOT/scripts/krts" run --timeout 1200 "$WORK/run-$1" -- \
		'cut -d" " -f1 /proc/modules | sort | xargs'
	expect "krts run builds subfolders, with the include at: $1" 0
	check "and loads their modules" grep -qx 'greeting hello krts lender thermostat' "$OUT"
}

# eventually COMMAND...
eventually() {
	for _ in $(seq 600); do
		"$@" && return
		sleep 0.1
	done
	return 1
}

# The processes that were started with TMPDIR at this folder.
started_in() {
	{ grep -lZszxF "TMPDIR=$1" /proc/[0-9]*/environ || true; } | tr '\0' '\n' | cut -d/ -f3
}

# has_program DIR NAME
has_program() {
	local pid

	for pid in $(started_in "$1"); do
		! grep -qs "^$2" "/proc/$pid/comm" || return 0
	done
	return 1
}

is_deserted() {
	[ -z "$(started_in "$1")$(ls -A "$1")" ]
}

# interrupt SIGNAL PROGRAM COMMAND...: signals the command once it has started the program, and
# exits as it does. Prints what is left of it then, or for SIGKILL a little later.
interrupt() {
	local folder status=0 pid

	folder=$(mktemp -d "$WORK/XXX")
	# gdb waits at its prompt, for a line that never comes.
	mkfifo "$folder.input"
	TMPDIR=$folder env --default-signal "${@:3}" <>"$folder.input" >&2 &
	pid=$!
	until has_program "$folder" "$2"; do
		kill -0 $pid || return
		sleep 0.1
	done
	kill -s "$1" $pid
	wait $pid || status=$?
	[ "$1" != KILL ] || eventually is_deserted "$folder"
	started_in "$folder"
	ls -A "$folder"
	return $status
}

# leaves_nothing NAME SIGNAL PROGRAM COMMAND...
leaves_nothing() {
	capture interrupt "${@:2}"
	expect "SIG$2 ends $1" $((128 + $(kill -l "$2")))
	expect_output "and leaves no process or folder" </dev/null
}

try_interruptions() {
	local signal krts=$KRTS_ROOT/scripts/krts

	for signal in TERM HUP INT KILL; do
		leaves_nothing "krts run" $signal qemu "$krts" run --timeout 1200 samples/hello -- sleep 1200
	done
	leaves_nothing "krts test" TERM qemu env KRTS_QEMU_ARGS=-S "$krts" test --kernel 6.12 samples/hello
	leaves_nothing "krts run --gdb" TERM gdb "$krts" run --gdb samples/hello
	# A runner with one group, in a tree of its own, which has no other.
	mkdir -p "$WORK/runner/tests"
	mirror scripts tools "$WORK/runner"
	mirror --include=groups --include='*.sh' --include=run --exclude='*' tests/ "$WORK/runner/tests"
	printf '\ntest_waiting() { capture %q run %q -- sleep 1200; }\n' "$krts" "$KRTS_ROOT/samples/hello" \
		>>"$WORK/runner/tests/harness.sh"
	leaves_nothing "the tests' runner" TERM qemu "$WORK/runner/tests/run" --kernel 6.12 waiting
}

# install_with_mock UPDATE_ERROR INSTALL_ERROR: each of apt's commands fails so, the first two times.
install_with_mock() (
	local bin

	bin=$(mktemp -d "$WORK/XXX")
	printf '%s\n' '#!/bin/sh' 'exec "$@"' >"$bin/sudo"
	cat >"$bin/apt-get" <<'END'
#!/bin/sh
echo "$2" >>"$0.calls"
[ "$(grep -cx "$2" "$0.calls")" -le 2 ] || exit 0
if [ "$2" = update ]; then echo "E: $UPDATE_ERROR"; else echo "E: $INSTALL_ERROR"; fi >&2
exit 100
END
	chmod +x "$bin"/*
	export UPDATE_ERROR=$1 INSTALL_ERROR=$2
	# shellcheck disable=SC2034 # need_packages reads it
	PACKAGE_PROVIDES['absent']=$bin/absent
	(PATH=$bin:$PATH need_packages absent) || echo "status $?"
	xargs <"$bin/apt-get.calls"
)

try_apt_locks() {
	capture install_with_mock 'Could not get lock /var/lib/apt/lists/lock. It is held by process 7 (apt)' \
		'Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), is another process using it?'
	expect "the lab waits for apt's locks" 0 'waiting for another apt: .*lists/lock' \
		'waiting for another apt: .*lock-frontend'
	expect_output "and then goes on" <<<'update update update install install install'
	capture install_with_mock 'Failed to fetch' 'Unable to locate package absent'
	expect "other errors are shown" 0 'E: Failed to fetch' 'E: Unable to locate' 'could not install absent'
	expect_output "and not waited for" <<<$'status 2\nupdate install'
}

test_tools() {
	local place

	try_failed_installs
	try_apt_locks
	try_interruptions
	build_signal
	try_subfolders 6.1 top below ${EVERYTHING:+both}
	try_subfolders 6.12 below both ${EVERYTHING:+top}
	try_command_line
	for place in top ${EVERYTHING:+below both}; do
		try_running_subfolders "$place"
	done
}
