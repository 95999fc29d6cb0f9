# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Style for all code, and types for the product's. The oracle's build checks Ada's style.

# sources FIND_TEST...
sources() {
	find . \( -name .git -o -name '.*.dir' -o -path ./build -o -path ./debian \) -prune -o -type f \
		! -name '*.mod.c' ! -name '*_ada_glue.c' \( "$@" \) -print | sort
}

# A file that checkpatch misreads says why, and names the rules after "checkpatch-except:".
lint_style() {
	local checkpatch=(perl "$KERNEL_BUILD/scripts/checkpatch.pl" -f) file rules status=0

	sources -name '*.[chS]' | xargs grep -L checkpatch-except: |
		xargs -P "$(nproc)" -n 16 "${checkpatch[@]}" || status=1
	while IFS=: read -r file _ rules; do
		"${checkpatch[@]}" --ignore "$rules" "$file" || status=1
	done < <(sources -name '*.[chS]' | xargs grep -oE 'checkpatch-except: [A-Z_,]+')
	return $status
}

lint_shell() {
	sources -name '*.sh' -o -perm -u+x | xargs shellcheck -x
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
	host_make "$WORK" tools/signal/Makefile SIGNAL_CFLAGS='-O2 -Werror'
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

test_lint() {
	local lint kernel

	select_kernel debug
	for lint in style shell licence kernel_doc signal; do
		capture "lint_$lint"
		expect "$lint" 0
	done
	for kernel in "${KERNELS[@]}"; do
		capture lint_types "$kernel"
		expect "sparse and W=1 on $kernel" 0
	done
}
