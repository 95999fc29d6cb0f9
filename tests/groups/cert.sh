# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The cert profile: programs beside the host's, KUnit, numerics, modules and some of ACATS.

# Less the warnings about objects that exist only to be finalized, or to defeat the optimizer.
CERT_STYLE="$ADA_STYLE -gnatwFKMU_A.P"

# From each of the larger chapters.
ACATS_SAMPLE=(c34005g c38108d c392013 c43215a c48009a c52104a c760009 c761006 ca11016 cb41004 cc3019b
	cdb0a02 cxa4030)

# shellcheck disable=SC2153 # tests/run sets it
cert_kernels() {
	printf '%s\n' "${KERNELS[@]}" | grep -v @s390x || true
}

# cert_same_as_host KERNEL FLAGS
cert_same_as_host() {
	ADAFLAGS="$2 $CERT_STYLE" ADA_FLOAT_UNITS=floats in_kernel "$1" cert cert
	expect "cert programs on $1 with $2${KRTS_KERNEL_ARGS:+, $KRTS_KERNEL_ARGS}${KRTS_QEMU_ARGS:+, $KRTS_QEMU_ARGS}" 0
	expect_output "and their output is the host's" <"$WORK/expected"
}

# The kernel rewrites indirect calls and returns to suit the CPU. QEMU's own keeps retpolines.
try_patched_calls() {
	local cpu arguments

	KRTS_KERNEL_ARGS=mitigations=off cert_same_as_host "$1" -O2
	[ -n "${EVERYTHING:-}" ] || return 0
	while read -r cpu arguments; do
		KRTS_QEMU_ARGS="-cpu $cpu" KRTS_KERNEL_ARGS=$arguments cert_same_as_host "$1" -O2
	done <<'END'
Skylake-Client spectre_v2=off
Skylake-Client spectre_v2=retpoline retbleed=stuff
Skylake-Client spectre_v2=retpoline,lfence
Cascadelake-Server spectre_v2=retpoline indirect_target_selection=force
EPYC spectre_v2=retpoline retbleed=unret
EPYC spectre_v2=retpoline,lfence
END
}

judge_numerics() {
	gcc -O2 -Wall -Werror -fno-builtin -fno-math-errno -ffp-contract=off -o "$WORK/judge" \
		tests/inputs/numerics/judge.c rts/ada/support/s-math.c -lmpfr -lm && "$WORK/judge" <"$1"
}

try_numerics() {
	ADAFLAGS=$CERT_STYLE ADA_FLOAT_UNITS=all guest "$1" --profile cert tests/inputs/numerics/elementary.adb
	expect "elementary functions on $1" 0
	capture judge_numerics "$OUT"
	count_tap "against MPFR" "$OUT" '' 42
}

test_cert_programs() {
	local kernel kernels

	mapfile -t kernels < <(cert_kernels)
	capture run_on_host cert
	expect "cert programs on the host" 0
	cat - "$OUT" >"$WORK/expected" <<'END'
looked at 82 objects
assertion assertion assertion assertion constraint constraint constraint program program ADA.IO_EXCEPTIONS.STATUS_ERROR 0
END
	for kernel in "${kernels[@]}"; do
		[ -n "${EVERYTHING:-}" ] || [ "$kernel" = "${kernels[-1]}" ] || continue
		cert_same_as_host "$kernel" -O2
		[ "$(arch_of "$kernel")" != x86_64 ] || try_patched_calls "$kernel"
		cert_same_as_host "$kernel" -O0
		try_numerics "$kernel"
	done
}

test_cert_kunit() {
	local kernel

	for kernel in $(cert_kernels); do
		ADA_STYLE=$CERT_STYLE try_kunit "$kernel" kunit/cert
	done
}

try_cert_sample() {
	guest "$1" samples/ledger -- 'cd /sys/module/ledger/parameters
		echo "tea 3" >entry; echo "tea 4" >entry; ! echo "tea -9" >entry && ! echo tea >entry'
	expect "ledger on $1" 0 'write error'
	expect_output "ledger on $1 prints" <<'END'
tea: 3
tea: 7
refused: LEDGER.OVERDRAWN: only 7 tea left
refused: CONSTRAINT_ERROR: an entry is a name and a number
closed with 1 account
END
}

# cert_rejected NAME PATTERN DECLARATIONS STATEMENTS
cert_rejected() {
	printf '%s\n' "with Ada.Float_Text_IO; procedure Bad is $3 begin $4 end Bad;" >"$WORK/bad.adb"
	guest 6.12 --profile cert "$WORK/bad.adb"
	expect "$1 is a build error" 2 "$2"
}

test_cert_modules() {
	local kernel

	export ADAFLAGS=$CERT_STYLE
	for kernel in $(cert_kernels); do
		[ -n "${EVERYTHING:-}" ] || [ "$kernel" = "${KERNELS[0]}" ] || continue
		try_cert_sample "$kernel"
		[ -z "${EVERYTHING:-}" ] || KRTS_LINK=encapsulated try_cert_sample "$kernel"
		scenario "$kernel" tests/inputs/cert_modules cert_modules 1
	done
	once try_cert_errors
}

try_cert_errors() {
	unset ADAFLAGS
	cert_rejected "arithmetic in a unit that did not ask" 'name bad in ADA_FLOAT_UNITS' \
		'X : Float := 1.0 with Volatile;' 'X := X * X;'
	cert_rejected "passing a float from one" 'ADA_FLOAT_UNITS does not name: bad' '' \
		'Ada.Float_Text_IO.Put (3.0);'
	cert_rejected "a task" No_Tasking 'task T; task body T is begin null; end T;' 'null;'
	ADA_FLOAT_UNITS=missing cert_rejected "a wrong unit's name" 'names missing, which' '' 'null;'
}

test_acats() {
	local kernel

	for kernel in "${STOCK[@]}"; do
		[[ $kernel == 6.12* ]] || continue
		capture tests/conformance/run --arch "$(arch_of "$kernel")" --kernel "${kernel%@*}" \
			--results "$LOGS" "${ACATS_SAMPLE[@]}"
		expect_output "a sample of ACATS on $kernel" <<<"${#ACATS_SAMPLE[@]} pass"
	done
	for kernel in $(some_task_kernels 2); do
		capture tests/conformance/run --arch "$(arch_of "$kernel")" --kernel "${kernel%@*}" \
			--results "$LOGS" c96001a c96005a ca13001
		expect_output "and of its tests with tasks on $kernel" <<<"3 pass"
	done
}
