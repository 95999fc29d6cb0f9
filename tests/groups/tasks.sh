# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The profiles with tasks: orders of events, samples, stopping, races, and what is refused.

# Those that run Ada tasks and preempt them. Debian's other arm64 kernels cannot.
# shellcheck disable=SC2153 # tests/run sets it
task_kernels() {
	printf '%s\n' "${KERNELS[@]}" | grep -vE '@s390x|^6.*@arm64' || true
}

# In "make test", one of them. usage: some_task_kernels INDEX
some_task_kernels() {
	local kernels

	mapfile -t kernels < <(task_kernels)
	[ -n "${EVERYTHING:-}" ] || [ ${#kernels[@]} = 0 ] || kernels=("${kernels[$1 % ${#kernels[@]}]}")
	echo "${kernels[@]}"
}

# task_program KERNEL PROFILE MAIN FLAGS
task_program() {
	ADAFLAGS="$4 $CERT_STYLE" ADA_FLOAT_UNITS=$([ "$3" != jorvik ] || echo floats) \
		guest "$1" --profile "$2" "tests/inputs/tasks/$3.adb"
	expect "$2 programs on $1 with $4" 0
	expect_output "and their events are in order" < <(grep -v '^#' "tests/inputs/tasks/$3.txt")
}

test_task_programs() {
	local kernel

	for kernel in $(some_task_kernels 1); do
		task_program "$kernel" Ravenscar-SFP ravenscar -O2
	done
	for kernel in $(some_task_kernels 0); do
		task_program "$kernel" ravenscar-cert ravenscar_cert -O0
	done
	for kernel in $(some_task_kernels 2); do
		task_program "$kernel" jorvik jorvik -O2
	done
}

# until_logged TEXT: a command for the guest.
until_logged() {
	echo "until dmesg | grep -q '$1'; do sleep 0.1; done"
}

# shellcheck disable=SC2016 # for the guest's shell
try_task_samples() {
	local sample bind='cd /sys/bus/pci/drivers/*factorial; device=$(echo 0000*)'

	for sample in sampler sampler_ada; do
		guest "$1" --timeout 120 "samples/$sample" -- "$(until_logged 'mean .[0-9][0-9]')"
		expect "$sample on $1" 0
		check "$sample on $1 prints" test "$(head -n 1 "$OUT")" = "mean 9"
	done
	for sample in factorial factorial_ada; do
		guest "$1" --device edu --timeout 120 "tests/inputs/$sample" -- \
			"$(until_logged '= 120'); dmesg -c >/dev/null; $bind
			 echo \$device >unbind; echo \$device >bind; $(until_logged '= 120')"
		expect "$sample on $1" 0
		expect_output "$sample on $1 serves two probes" \
			< <(printf 'factorial %s = %s\n' 1 1 2 2 3 6 4 24 5 120 1 1 2 2 3 6 4 24 5 120)
	done
}

test_task_modules() {
	local kernel

	export ADAFLAGS=$CERT_STYLE
	for kernel in $(some_task_kernels 2); do
		try_task_samples "$kernel"
		scenario "$kernel" tests/inputs/task_modules task_modules 1
		[ -n "${EVERYTHING:-}" ] || continue
		KRTS_LINK=encapsulated task_program "$kernel" jorvik jorvik -O2
	done
}

# On the debug kernel, KASAN, lockdep and kmemleak judge the cycles.
test_task_races() {
	local kernel cycles

	export ADAFLAGS=$CERT_STYLE
	for kernel in $(some_task_kernels 0); do
		# The 13th is the first whose handler faults at once.
		cycles=15
		[ -z "${EVERYTHING:-}" ] || cycles=$([ "$kernel" = debug ] && echo 500 || echo 25)
		PROLOGUE="CYCLES=${CYCLES:-$cycles}" \
			racing "$kernel" scenario "$kernel" tests/inputs/races races 1 --timeout 3600
	done
}

# small PROFILE DECLARATIONS STATEMENTS [ELABORATION]: runs a main procedure, under a package's declarations.
small() {
	local context='with Ada.Interrupts.Names; with Ada.Real_Time; use Ada.Real_Time; with GNAT.IO;'
	# A program that builds has a folder of its own, so that the next run finds it built.
	local folder=$WORK/${FOLDER:-$RUNS}

	mkdir -p "$folder"
	[ ! -e "$WORK/gnat.adc" ] || cp "$WORK/gnat.adc" "$folder"
	printf '%s\n' "$context" 'package Parts with Elaborate_Body is procedure Main; end Parts;' \
		>"$folder/parts.ads"
	printf '%s\n' 'package body Parts is' "$2" "procedure Main is begin $3 end Main;" \
		"begin ${4:-null;} end Parts;" >"$folder/parts.adb"
	echo 'with Parts; procedure Small is begin Parts.Main; end Small;' >"$folder/small.adb"
	guest 6.12 --profile "$1" "$folder/small.adb"
}

# forbidden PROFILE RESTRICTION DECLARATIONS [STATEMENTS]
forbidden() {
	FOLDER=forbidden small "$1" "$3" "${4:-null;}"
	expect "$1 has $2" 2 "parts.adb:[0-9:]+ error: violation of .*restriction \"$2"
}

test_task_errors() {
	local idle='task body T is begin delay until Time_Last; end T;'
	local speaker='task T with Priority => 90, CPU => 1;
		task body T is begin GNAT.IO.Put_Line ("task"); delay until Time_Last; end T;'
	local pair='protected P is entry A; entry B; private N : Integer := 0; end P;
		protected body P is entry A when N > 0 is begin null; end A;
		entry B when N + 1 > 0 is begin null; end B; end P;'

	forbidden ravenscar-sfp No_Relative_Delay '' 'delay 1.0;'
	forbidden ravenscar-sfp Max_Protected_Entries "$pair"
	forbidden ravenscar-sfp Simple_Barriers "$pair"
	forbidden ravenscar-sfp No_Task_Hierarchy '' "declare task T; $idle begin null; end;"
	forbidden jorvik Pure_Barriers "$pair"
	forbidden jorvik Max_Task_Entries "task T is entry E; end T; $idle"
	forbidden jorvik No_Abort_Statements "task T; $idle" 'abort T;'
	forbidden jorvik No_Task_Allocators "task type T; $idle X : access T := new T;"
	forbidden jorvik No_Dynamic_Attachment '' 'Ada.Interrupts.Detach_Handler (1);'

	small ravenscar-sfp "task T with Storage_Size => 8193; $idle" 'null;'
	expect "a stack that the kernel cannot give is refused" 1 \
		'parts.adb:2: Storage_Error: Storage_Size is 8193, but the kernel stack can give 8192'
	small ravenscar-sfp "task T with CPU => 3; $idle" 'null;'
	expect "so is a CPU that is not there" 1 'task t needs .* CPU 2' 'parts.adb:.* TASKING_ERROR'
	small ravenscar-sfp 'protected P is procedure H with Attach_Handler => 0; end P;
		protected body P is procedure H is null; end P;' 'null;'
	expect "and an interrupt that is taken" 1 'parts.adb:2: Program_Error: the kernel refuses'
	small ravenscar-sfp 'protected P with Priority => 3 is procedure Q; end P;
		protected body P is procedure Q is begin null; end Q; end P;' 'P.Q;'
	expect "a ceiling violation has its line" 1 'parts.adb:3: Program_Error: ceiling violation: priority 48'
	small ravenscar-sfp "task T; task body T is begin delay until Clock + Milliseconds (50);
		raise Program_Error; end T;" 'delay until Time_Last;'
	expect "a task's fault ends the main task too" 1 'fault in ada_small: parts.adb:3: .* in task t\['

	small ravenscar-sfp "$speaker" 'null;' \
		'delay until Clock + Milliseconds (200); GNAT.IO.Put_Line ("package");'
	expect_output "activation is concurrent" <<<$'task\npackage'
	KRTS_KERNEL_ARGS=preempt=voluntary small ravenscar-sfp "$speaker" 'null;'
	expect "a kernel that does not preempt is refused" 1 'does not preempt.*boot with preempt=full'

	printf '%s\n' 'pragma Partition_Elaboration_Policy (Sequential);' \
		'pragma Task_Dispatching_Policy (Non_Preemptive_FIFO_Within_Priorities);' >"$WORK/gnat.adc"
	KRTS_KERNEL_ARGS=preempt=voluntary small ravenscar-sfp "$speaker" \
		'delay until Clock + Milliseconds (200);' \
		'delay until Clock + Milliseconds (200); GNAT.IO.Put_Line ("package");'
	expect "unless the client chooses that" 0
	expect_output "and activation can be sequential" <<<$'package\ntask'

	echo 'pragma Task_Dispatching_Policy (Round_Robin_Within_Priorities);' >"$WORK/gnat.adc"
	small ravenscar-sfp '' 'null;'
	expect "another policy is a build error" 2 'dispatching policy must be'
}
