# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The site that "make docs" writes has all of the API. ctags says what that is.

# declared LANGUAGE KINDS FILE: prints the names.
declared() {
	ctags-universal --quiet --options=NONE --language-force="$1" --kinds-"$1"="$2" -x --_xformat=%N "$3"
}

# missing_from_c SITE HEADER...: prints each name that is neither internal nor in the reference.
missing_from_c() {
	local header name

	for header in "${@:2}"; do
		for name in $(declared C dfgpstu "$header" | grep -vE '^(__|_KRTS_\w+_H$)'); do
			grep -qsF "id=\"c.$name\"" "$1/c/$(basename "$header" .h).html" ||
				echo "$header: $name"
		done
	done
}

# missing_from_ada SITE SPEC...: the same for subprograms, of which a page must have every overloading.
missing_from_ada() {
	local spec page

	for spec in "${@:2}"; do
		page=$1/ada/$(basename "$spec" .ads).html
		grep -q '^private package' "$spec" ||
			comm -23 <(sed '/^private$/,$d' "$spec" | subprograms) \
				<(sed 's/<[^>]*>//g' "$page" | subprograms) | sed "s|^|$spec: |"
	done
}

subprograms() {
	grep -oP '^ *(overriding )?(procedure|function) \K\w+' | sort
}

test_reference() {
	local site=$WORK/site

	need_packages universal-ctags
	capture scripts/docs "$site"
	expect "the manual and the reference build with no warning" 0

	capture missing_from_c "$site" rts/include/krts/*.h
	expect_output "each name in a public header is documented, or starts with __" </dev/null
	capture missing_from_ada "$site" rts/ada/*/linux*.ads
	expect_output "each public subprogram of Linux's packages is in the reference" </dev/null

	printf '%s\n' '#define KRTS_NEW(x) (x)' 'int krts_new_call(void);' 'struct krts_new_type { int x; };' \
		'static __always_inline int krts_new_inline(void) { return 0; }' 'int __krts_inner(void);' |
		cat rts/include/krts/check.h - >"$WORK/check.h"
	capture missing_from_c "$site" "$WORK/check.h"
	expect_output "an undocumented name in a header would be found" \
		< <(printf "$WORK/check.h: %s\n" KRTS_NEW krts_new_call krts_new_inline krts_new_type)
	sed 's/^private$/   procedure Lock;\n&/' rts/ada/linux/linux-locks.ads >"$WORK/linux-locks.ads"
	capture missing_from_ada "$site" "$WORK/linux-locks.ads"
	expect_output "and so would a missing subprogram" <<<"$WORK/linux-locks.ads: Lock"
}
