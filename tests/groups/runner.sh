# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# shellcheck disable=SC2016 # text for another shell
# That a run resumes, and only from results that it can trust.

# A repository with the runner, and groups that note each time that they run.
write_repository() {
	mkdir -p "$WORK/tree/tests"
	cp tests/{harness,results,runner}.sh "$WORK/tree/tests"
	cat >"$WORK/tree/run" <<'END'
set -euo pipefail
. "$KRTS_ROOT/scripts/lab/common.sh"
KRTS_ROOT=$PWD SCRATCH=$(mktemp -d "$PWD/../XXX")
for file in tests/*.sh; do . "$file"; done
test_good() { echo "good${KERNELS:-}" >>../ran; capture true; expect good 0; }
test_bad() { echo bad >>../ran; capture false; expect bad 0; }
test_dying() { echo dying >>../ran; pass dying; exit 1; }
test_editing() { echo editing >>../ran; echo >>notes; git checkout -q notes; pass editing; }
start_keeping_results
run_units "$@"
END
	echo build >"$WORK/tree/.gitignore"
	touch "$WORK/tree/notes"
	in_repository git init -q
	commit_all
}

# A hook of git's would have these point at the project's own repository.
in_repository() {
	env -C "$WORK/tree" -u GIT_DIR -u GIT_INDEX_FILE -u GIT_WORK_TREE GIT_CONFIG_GLOBAL=/dev/null "$@"
}

commit_all() {
	in_repository git add -A
	in_repository git -c user.name=krts -c user.email=krts@localhost commit -q --allow-empty -m test
}

# runs NAME 'STATUS GROUP...' UNIT...: the runner ends so, having really run those groups.
runs() {
	: >"$WORK/ran"
	capture in_repository bash run "${@:3}"
	check "$1" test "$(sort "$WORK/ran" | xargs echo "$STATUS")" = "$2"
}

test_runner() {
	write_repository
	runs "a first run runs every group" '1 bad dying good' good bad dying
	runs "a second runs only those that did not pass" '1 bad dying' good bad dying
	check "and counts the others" grep -q '^1 passed, 2 failed' "$OUT"
	runs "a part of a group has a result of its own" '0 goodrt' good good:rt
	runs "which is kept too" '0 good6.1' good:rt good:6.1
	CYCLES=1${CYCLES:-} runs "other settings reuse nothing" '0 good' good

	echo edited >"$WORK/tree/notes"
	runs "nor does a tree with an edit" '0 good gooddebug' good good:debug
	in_repository git checkout -q notes
	runs "which keeps nothing either" '0 gooddebug' good good:debug
	touch "$WORK/tree/new"
	runs "a file that git does not know is an edit" '0 good' good
	commit_all
	runs "another commit reuses nothing" '0 good' good
	runs "a file can be edited and put back during a run" '0 editing' editing
	runs "and then the result is not kept" '0 editing' editing
}
