# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# shellcheck disable=SC2034 # the lab's other files read SCRATCH
# A folder and processes that do not outlive the script, however that ends.

# use_scratch SCRIPT ARGUMENT...: sets SCRATCH. It starts the script again, under keeper.c.
use_scratch() {
	local keeper

	if [ -n "${KRTS_SCRATCH:-}" ]; then
		SCRATCH=$KRTS_SCRATCH
		unset KRTS_SCRATCH
		return
	fi
	package_present libc6-dev || need_packages "${LAB_PACKAGES[@]}"
	keeper=$(tool keeper gcc) || exit
	exec "$keeper" "$BASH" "$@"
}
