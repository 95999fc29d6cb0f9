# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The packages, DKMS, and the command's tools for debugging. Nothing is installed on the host.

# Unpacks them into ROOT, and deletes the tree that they were built from.
unpack_debs() {
	local deb

	mkdir "$WORK/tree"
	mirror Kbuild Makefile {README,CHANGELOG}.md debian docs module rts samples scripts tools "$WORK/tree" &&
		env -u MAKEFLAGS make -s -C "$WORK/tree" deb &&
		lintian --fail-on error,warning "$WORK"/tree/build/*.deb || return
	for deb in "$WORK"/tree/build/*.deb; do
		dpkg-deb -x "$deb" "$ROOT" || return
	done
	rm -r "$WORK/tree"
}

# private_dkms ACTION ARGUMENT...: for the selected kernel, which is not the running one.
private_dkms() {
	env -u MAKEFLAGS /usr/sbin/dkms "$@" -k "$RELEASE" --kernelsourcedir "$KERNEL_BUILD" --no-depmod \
		--dkmstree "$ROOT/dkms" --sourcetree "$ROOT/usr/src" --installtree "$ROOT/lib/modules"
}

build_with_dkms() {
	mkdir -p "$ROOT/dkms" "$ROOT/lib/modules/$RELEASE" &&
		"$ROOT/usr/bin/krts" new --lang ada "$WORK/mine" &&
		private_dkms install "krts/$(basename "$ROOT"/usr/src/krts-* | cut -d- -f2)" &&
		private_dkms install "$WORK/mine" &&
		touch "$ROOT/lib/modules/$RELEASE"/modules.{order,builtin,builtin.modinfo} &&
		/sbin/depmod -b "$ROOT" "$RELEASE"
}

try_dkms() {
	select_kernel 6.1
	RELEASE=$(cut -s -d'"' -f2 "$KERNEL_BUILD/include/generated/utsrelease.h")
	capture build_with_dkms
	expect "DKMS builds the runtime and a client for another kernel" 0

	cp -r samples/hello "$WORK/carrier"
	tar -cf "$WORK/carrier/modules.tar" -C "$ROOT" lib/modules
	guest 6.1 "$WORK/carrier" -- 'rmmod hello krts; tar -xf modules.tar -C /; modprobe mine; cut -d" " -f1 /proc/modules'
	expect "modprobe loads the client" 0 'mine. The answer is 42'
	check "and pulls krts in" test "$(tail -n 2 "$OUT" | xargs)" = "mine krts"
}

# as_user COMMAND...: with a home and a cache of its own, and not as root.
as_user() {
	local home=$WORK/home become=()

	mkdir -p "$home"
	if [ "$(id -u)" = 0 ]; then
		chmod a+x "$WORK/.." && chown nobody "$home"
		become=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
	fi
	(cd "$home" && env -u KRTS_CACHE -u XDG_CACHE_HOME HOME="$home" "${become[@]}" "$@")
}

test_packages() {
	# Another user may have no way into the cache.
	WORK=$SCRATCH/packages
	ROOT=$WORK/root
	mkdir "$WORK"
	unset KRTS_BUILT
	capture unpack_debs
	expect "the packages build, and lintian finds nothing" 0

	capture as_user "$ROOT/usr/bin/krts" new first
	capture as_user "$ROOT/usr/bin/krts" run --timeout 1200 first -- sh test.sh
	expect "a user can run a new module from the package" 0
	expect_output "and it passes its test" <<<$'The answer is 42\nok 1 /proc/first shows the square'
	if [ "$(id -u)" = 0 ]; then try_dkms; else echo "      DKMS installs only for root: skipped"; fi
}

# debug COMMANDS ARGUMENT...: the commands are gdb's.
debug() {
	printf '%s\n' "$1" | "$KRTS_ROOT/scripts/krts" run --gdb --timeout 1200 "${@:2}"
}

test_gdb() {
	capture debug $'break hello.c:43\ncontinue\ndelete\ndetach' samples/hello
	expect "a run under gdb ends well" 0
	check "gdb stops at a line of C" grep -qE '^43\s.*The answer is' "$OUT"
	capture debug $'break roman.adb:10\ncontinue\nbacktrace 4\ndelete\ndetach' samples/mixed -- cat /proc/roman
	check "and of Ada" grep -qE 'Breakpoint 1 at 0xffff.* roman.adb:10' "$OUT"
	check "and shows its arguments" grep -qE '^#1 +roman.image \(item=1815\) at roman.adb:18' "$OUT"
	check "and who called it" grep -qE '^#3 .* __krts_ada_invoke ' "$OUT"
}

try_backtraces() {
	guest 6.12 --param year=0 samples/mixed -- 'cat /proc/roman'
	expect "a backtrace has files and lines" 1 ' roman_show.body\+.* \[mixed\] at roman.adb:[0-9]+' \
		' invoke\+.* \[krts\] at crossing.c:[0-9]+'

	select_kernel 6.12
	build_runtime
	sed 's/ at [^ ]*:[0-9].*//' "$ERR" >"$WORK/log"
	capture sh -c "scripts/krts decode '$RUNTIME/krts.ko' <'$WORK/log'"
	check "and decode adds them to a saved log" grep -qE 'krts_propagate\+.* at last_chance.c:' "$OUT"
}

try_own_kunit() {
	local language

	for language in c ada; do
		capture krts new --lang $language "tested_$language"
		capture krts test --timeout 1200 "tested_$language"
		expect "a new module in $language passes its KUnit suite" 0
		check "which has run" grep -qE '^ +ok 1 it_' "$OUT"
	done
	sed -i 's/is-7/is 7/' "$WORK/tested_c/suite.c"
	capture krts test --timeout 1200 tested_c
	expect "a failed case fails it" 1 'not ok 1 it_describes'
}

try_other_version() {
	cp -r samples/hello "$WORK/other"
	echo 'ccflags-y += -UKRTS_ABI -DKRTS_ABI=1' >>"$WORK/other/Kbuild"
	guest 6.12 "$WORK/other"
	expect "a client of another version is refused" 1 'was built for another version of krts'
	expect_output "before any of it runs" </dev/null
	cp -r samples/hello_ada "$WORK/other_ada"
	echo 'ccflags-y += -UKRTS_ADA_ABI -DKRTS_ADA_ABI=1' >>"$WORK/other_ada/Kbuild"
	guest 6.12 "$WORK/other_ada"
	expect "so is an Ada library with other tables" 1 'was built for another version of krts'
	expect_output "before any of that runs" </dev/null
}

test_debugging() {
	try_backtraces
	quickly try_own_kunit
	try_other_version

	capture krts doctor --kernel "$KERNEL_BUILD"
	expect "doctor is content with a kernel's headers" 0
	capture krts doctor --kernel "$WORK"
	expect "and fails without them" 1
	check "saying so" grep -q "MISSING  the kernel's headers: install" "$OUT"
}

# Writes each block after "<!-- file: PATH -->" there, and each after "<!-- from: PATH -->" or
# "<!-- run -->" to a numbered file, under the comment's second word.
extract_blocks() {
	awk -v work="$WORK" '
		/^<!-- (file:|from:|run) / { kind = $2; path = $3; next }
		/^```/ && out { close(out); out = kind = ""; next }
		/^```/ && kind {
			out = work "/" (kind == "file:" ? path : sprintf("%03d.%s", ++count, kind))
			if (kind == "from:") print path >out
			next
		}
		out { print >out }' "$@"
}

is_excerpt() {
	[[ $(<"$(head -n 1 "$1")") == *"$(tail -n +2 "$1")"* ]]
}

test_docs() {
	local block documents=(README.md docs/tutorial.md docs/drivers.md docs/signal.md)

	sed -n 's|^<!-- file: \([a-z_]*\)/.*|\1|p' "${documents[@]}" | (cd "$WORK" && xargs mkdir -p)
	extract_blocks "${documents[@]}"
	cp -r samples "$WORK"
	for block in "$WORK"/*.from:; do
		capture is_excerpt "$block"
		expect "the manual quotes $(head -n 1 "$block")" 0
	done
	for block in "$WORK"/*.run; do
		capture env -C "$WORK" PATH="$KRTS_ROOT/scripts:$PATH" bash -c "$(sed -n 's/^\$ //p' "$block")"
		expect_output "as the manual says: $(sed -n '1s/^\$ \(.\{,60\}\).*/\1/p' "$block")" \
			< <(grep -v '^\$ ' "$block")
	done
}
