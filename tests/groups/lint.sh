# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Style for all code, and types for the product's. The oracle's build checks Ada's style.

# sources FIND_TEST...
sources() {
	find . \( -name .git -o -name '.*.dir' -o -path ./build -o -path ./debian \) -prune -o -type f \
		! -name '*.mod.c' ! -name '*_ada_glue.c' \( "$@" \) -print | sort
}

# lint_each CHECKER SETTINGS < FILES: checks those that have not yet passed with this name and contents.
# SETTINGS is a digest of whatever else decides the result.
lint_each() {
	local passed sum file status=0

	passed=$KRTS_CACHE/lint/$({ declare -f "$1" && echo "$2"; } | digest)
	mkdir -p "$passed"
	while read -r sum file; do
		sum=$passed/$sum${file//\//_}
		[ ! -e "$sum" ] || continue
		if "$1" "$file" </dev/null; then : >"$sum"; else status=1; fi
	done < <(xargs sha1sum)
	return $status
}

# A file that checkpatch misreads says why, and names the rules after "checkpatch-except:".
check_style() {
	local rules

	rules=$(sed -nE 's/.*checkpatch-except: ([A-Z_,]+).*/\1/p' "$1" | paste -sd,)
	perl "$KERNEL_BUILD/scripts/checkpatch.pl" ${rules:+--ignore "$rules"} -f "$1"
}

lint_style() {
	sources -name '*.[chS]' |
		lint_each check_style "$(cat "$KERNEL_BUILD/scripts/checkpatch.pl" .checkpatch.conf | digest)"
}

check_shell() {
	shellcheck -x "$1"
}

# The files that a script reads in are checked with it, and all of those are outside these two folders.
lint_shell() {
	local scripts settings

	scripts=$(sources -name '*.sh' -o -perm -u+x)
	settings=$({ shellcheck --version && cat .shellcheckrc &&
		grep -vE '^./tests/(groups|inputs)/' <<<"$scripts" | xargs cat; } | digest)
	lint_each check_shell "$settings" <<<"$scripts"
}

lint_licence() {
	! sources ! -name '*.md' ! -name '*.csv' ! -name LICENSE ! -name '.*' ! -name '*.o' ! -name '*.ko' \
		! -name '*.mod' ! -name Module.symvers ! -name modules.order |
		xargs grep -L 'SPDX-License-Identifier: GPL-2.0' | grep .
}

lint_kernel_doc() {
	sources -path './rts/*.[ch]' | xargs perl "$KERNEL_BUILD/scripts/kernel-doc" -none -Werror
}

lint_signal() {
	with_ccache host_make "$WORK" tools/signal/Makefile SIGNAL_CFLAGS='-O2 -Werror'
}

# In a subshell, because a failed build exits.
lint_types() (
	export KRTS_MAKE_ARGS='W=1 C=1 KCFLAGS=-Werror CF=-Wsparse-error'
	select_guest "$1"
	build_runtime
	for sample in samples/*/ samples/signal/*/ tests/inputs/factorial*/; do
		[ -e "$sample/Kbuild" ] || continue
		[[ $1 == *@s390x ]] && grep -q ADA_PROFILE "$sample/Kbuild" && continue
		build_client "$sample"
	done
)

try_sources() {
	local lint

	select_kernel debug
	for lint in style shell licence kernel_doc signal; do
		capture "lint_$lint"
		expect "$lint" 0
	done
}

# "make test-all" has a part for each kernel.
test_lint() {
	once try_sources
	capture lint_types "${KERNELS[0]}"
	expect "sparse and W=1 on ${KERNELS[0]}" 0
}
