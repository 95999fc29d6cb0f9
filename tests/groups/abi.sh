# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Which changes to krts make it refuse the clients that were built before them.

# sums_after FILE SED_SCRIPT: prints the sums for C and for Ada, of a copy of krts with that edit.
sums_after() {
	rm -rf "$WORK/tree" && mkdir "$WORK/tree" && cp -r module rts "$WORK/tree" &&
		sed -i "$2" "$WORK/tree/$1" || return
	[ -z "$2" ] || ! cmp -s "$1" "$WORK/tree/$1" || return
	# shellcheck disable=SC2016 # for make
	env -u MAKEFLAGS make -s -f "$WORK/tree/module/flags.mk" KRTS="$WORK/tree" SRCARCH=x86 CC=gcc \
		--eval 'sums: ; @echo $(krts-abi)' sums
}

# try_edit NAME FILE SED_SCRIPT VERDICTS: "same" or "new", for the sum of C and for that of Ada.
try_edit() {
	local now verdicts=() i

	read -ra now < <(sums_after "$2" "$3") || true
	for i in "${!now[@]}"; do
		if [ "${now[i]}" = "${SUMS[i]}" ]; then verdicts+=(same); else verdicts+=(new); fi
	done
	capture echo "${verdicts[*]}"
	expect_output "$1" <<<"$4"
}

test_abi() {
	local headers=rts/include/krts

	read -ra SUMS < <(sums_after module/flags.mk '')
	try_edit "a comment refuses nobody" $headers/stack.h 's/The secondary stack/It/' 'same same'
	try_edit "nor does spacing" $headers/internal/stack.h 's/\t/  /g' 'same same'
	try_edit "nor a comment in Ada" rts/ada/linux/linux-locks.ads 's/--  /--  Note: /' 'same same'
	try_edit "a struct of C's refuses every client" $headers/internal/anchor.h \
		's/struct krts_stack \*stack;/& long more;/' 'new same'
	try_edit "and so does inline code" $headers/internal/stack.h 's/state.scopes++/state.scopes += 2/' 'new same'
	try_edit "the unwinding tables refuse only Ada" $headers/internal/ada.h 's/s32 pad;/s64 pad;/' 'same new'
	try_edit "and so does an import of Ada's" rts/ada/linux/linux-glue.ads 's/krts_ada_site/krts_ada_place/' \
		'same new'
}
