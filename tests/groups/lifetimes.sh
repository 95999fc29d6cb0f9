# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# What goes away under a driver: its memory, its device, its threads and its CPUs.

test_lifetimes() {
	local kernel

	export ADAFLAGS=$CERT_STYLE
	for kernel in $(driver_kernels); do
		scenario "$kernel" tests/inputs/lifetimes lifetimes 1
		scenario "$kernel" tests/inputs/lifetimes deaths 3
	done
	# The debug kernel is slow to fill, and always preempts.
	for kernel in $(cert_kernels); do
		[[ $kernel != debug && (-n ${EVERYTHING:-} || $kernel == "${STOCK[-1]}") ]] || continue
		scenario "$kernel" tests/inputs/lifetimes hoarding 0
		KRTS_KERNEL_ARGS=preempt=voluntary scenario "$kernel" tests/inputs/power power 0
	done
	[[ -z ${EVERYTHING:-} || ${KERNELS[0]} != debug ]] || scenario debug tests/inputs/power power 0
}
