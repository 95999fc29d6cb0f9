# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Keeps the units that have passed at a commit, so that a long run can resume.

RESULTS=

# Fails unless the tree is exactly a commit. The variables that change what a test does count too.
name_tree() {
	local commit changes

	[ -e .git ] && commit=$(git rev-parse HEAD) &&
		changes=$(git --no-optional-locks status --porcelain --untracked-files=normal) &&
		[ -z "$changes" ] || return
	echo "$commit-$(env | sed -nE '/^(KRTS_|ADA|GNAT|CYCLES=|SEED=|DURATION=|BUSYBOX=)/p' |
		sed -E '/^KRTS_(BUILT|STRICT)=/d' | sort | digest)"
}

start_keeping_results() {
	local name

	touch "$SCRATCH/started"
	if name=$(name_tree); then
		RESULTS=$KRTS_ROOT/build/results/$name
		mkdir -p "$RESULTS"
	else
		say "the tree is not that of a commit, so no result is reused or kept"
	fi
}

# A file that was edited and then put back may have been tested meanwhile.
# shellcheck disable=SC2185 # the paths come from git
is_tree_untouched() {
	[ "$(name_tree)" = "${RESULTS##*/}" ] &&
		[ -z "$(git ls-files -z | find -files0-from - -maxdepth 0 -cnewer "$SCRATCH/started" 2>&1)" ]
}

# keep_result UNIT: it arrives whole, by a rename.
keep_result() {
	[ -n "$RESULTS" ] && grep -qs ' 0$' "$SCRATCH/$1.counts" || return 0
	if is_tree_untouched; then
		tar -cf - -C "$SCRATCH" "$1".{counts,time,log} >"$RESULTS/$1.$$" && mv "$RESULTS/$1"{.$$,.tar}
	else
		say "the tree has changed, so the result of $1 is not kept"
	fi
}

# reuse_result UNIT
reuse_result() {
	[ -n "$RESULTS" ] && [ -e "$RESULTS/$1.tar" ] && tar -xf - -C "$SCRATCH" <"$RESULTS/$1.tar"
}
