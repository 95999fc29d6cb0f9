# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The bindings, and the samples that are real drivers.

# In "make test", the first that can; otherwise all. s390x has no such devices.
# shellcheck disable=SC2153 # tests/run sets it
driver_kernels() {
	cert_kernels | if [ -n "${EVERYTHING:-}" ]; then cat; else sed -n 1p; fi
}

# with_edu KERNEL COMMAND...: arm64 has no memory that the device reaches by default.
with_edu() {
	racing "$@" --device edu,dma_mask=0xffffffff
}

test_edu() {
	local kernel sample

	export ADAFLAGS=$CERT_STYLE
	for sample in edu edu_ada; do
		cp -r "samples/$sample" "$WORK"
		cp -r tests/inputs/bindings/guest "$WORK/$sample"
		for kernel in $(driver_kernels); do
			with_edu "$kernel" scenario "$kernel" "$WORK/$sample" edu 0 --param dma_bits=32
		done
	done
}

test_bindings() {
	local kernel

	export ADAFLAGS=$CERT_STYLE
	for kernel in $(driver_kernels); do
		with_edu "$kernel" scenario "$kernel" tests/inputs/bindings bindings 1
		[ -z "${EVERYTHING:-}" ] ||
			ADA_PROFILE=cert with_edu "$kernel" scenario "$kernel" tests/inputs/bindings bindings 1
		scenario "$kernel" samples/filter filter 0
		[[ $kernel != debug && $kernel != *@arm64 ]] || scenario "$kernel" samples/blinker blinker 0
	done
}
