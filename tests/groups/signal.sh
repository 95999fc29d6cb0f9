# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# shellcheck disable=SC2016 # a dollar is SIGNAL's delay
# The compiler of SIGNAL on the host, and its samples in guests.

SIGNAL_SAMPLES=$KRTS_ROOT/samples/signal
COUNTER='process Counter = ( ? event tick; boolean reset; ! integer n; )
   (| n := (0 when reset) default (zn + 1)
    | zn := n $ init 0
    | n ^= tick ^+ (when reset)
    |) where integer zn; end;'

signal() {
	capture env -C "$WORK" "$KRTS_SIGNAL" "$@"
}

# given PORTS EQUATIONS [LOCALS]: writes p.sig, with the equations from line 2 on.
given() {
	printf 'process P = ( %s )\n(| %s |)\nwhere %s end;\n' "$1" "$2" "${3:-}" >"$WORK/p.sig"
}

# replay TRACE: it is a format, with a space for each line end.
replay() {
	# shellcheck disable=SC2059
	printf "${1// /\\n}\n" >"$WORK/t.csv"
	signal sim p.sig t.csv
}

# gives NAME TRACE OUTPUTS
gives() {
	replay "$2"
	check "$1" test "$STATUS $(paste -sd' ' "$OUT")" = "0 $3"
}

# refused NAME PATTERN...
refused() {
	signal check p.sig
	expect "$1" 1 "${@:2}"
}

# verdict NAME WORD [OPTION...]: a refutation must also fail in sim, at its last row.
verdict() {
	local rows

	signal prove --timeout 600 "${@:3}" p.sig
	check "$1 is $2" test "$(head -n 1 "$OUT")" = "$2"
	[ "$2" = refuted ] || return 0
	rows=$(wc -l <"$OUT")
	cp "$OUT" "$WORK/t.csv"
	signal sim p.sig t.csv
	expect "and sim replays that" 1 "^t.csv:$rows: error: row $rows, "
}

try_signal_values() {
	given '? integer y, z; ! integer x;' 'x := y + z'
	gives "a sum" 'y,z 4,9 2,1 3,8 1,3' 'x 13 3 11 4'
	given '? integer y; ! integer x, w;' 'x := y $ init 7 | w := y $ 2'
	refused "a delay needs a first value" 'p.sig:2: error: y \$ 2 needs a first value'
	given '? integer y; ! integer x, w init -1;' 'x := y $ init 7 | w := y $ 2'
	gives "delays" 'y 4 2  3' 'x,w 7,-1 4,-1 , 2,4'
	given '? integer a, b; ! integer x;' 'x := a default b'
	gives "default takes its left side" 'a,b 1,2 ,3 4, ,' 'x 1 3 4 '
	given '? integer a; boolean c; ! integer x, y;' 'x := a when c | y := a cell c init 9'
	gives "when and cell" 'a,c ,true 1,false ,false ,true 2,true' 'x,y ,9 ,1 , ,1 2,2'
	given '? integer a, b; ! integer q, m;' 'q := (a / b) when b /= 0 | m := if b = 0 then -2147483648 else a modulo b'
	gives "what is not used cannot fail" 'a,b 7,0 -7,2 7,-2' 'q,m ,-2147483648 -3,1 -3,-1'
	given '? integer top; ! integer n;' 'n := top default z - 1 | top ^= when z <= 1 | z := n $ init 1' 'integer z;'
	gives "a clock faster than the inputs is that of the steps" 'top 3 "" "" 1' 'n 3 2 1 1'
	given '! integer n;' 'n := (n $ init 0x10) + 1'
	gives "there need be no input" 'instant 1 2' 'n 17 18'
	given '? integer current, Range; ! integer in_, x;' '(in_, x) := Sort{true}(current, Range)' \
		'process Sort = { boolean UP; } ( ? integer a, b; ! integer first, last; )
		(| first := IF (a < b) = UP THEN a ELSE b | (| last := sum - first | sum := a + b |) where integer sum; end |);'
	gives "sub-processes, and names that C and Ada reserve" 'current,range 5,3 1,2' 'in_,x 3,5 1,2'
	echo 'process P = { integer N; } ( ? integer a; ! integer x; ) (| x := a * N |);' >"$WORK/p.sig"
	refused "a parameter needs a value" '--param N=VALUE'
	printf 'a\n3\n' >"$WORK/t.csv"
	signal sim --param N=-4 p.sig t.csv
	expect_output "which is an option" <<<$'x\n-12'
}

try_signal_traces() {
	local clean='n 1 2 0  1'

	echo "$COUNTER" | sed 's/$/\r/; 1s/^/\xef\xbb\xbf/' >"$WORK/p.sig"
	gives "the counter" 'tick,reset true, true,false ,true , true,' "$clean"
	gives "a trace from Windows" '\xef\xbb\xbfTick;RESET\r TRUE;\r 1;FALSE\r ;TRUE\r ;\r x;\r \r' "$clean"
	gives "one with a title, tabs and quotes" 'My\x20log  "reset"\t\x20tick\t \t1 "0"\t1  1\t0 \t \t1.0' "$clean"
	replay 'tick,reset 1, 1,maybe'
	expect "a bad cell is named" 2 "^t.csv:3: error: reset is 'maybe'"
	gives "another column is ignored" 'tick,why,reset 1,cold, ,,' 'n 1 '
	expect "with a warning, as is an empty end" 0 "t.csv:1: warning: .*'why'" 't.csv:3: warning: .*empty cells'
	replay 'tick,rest 1,'
	expect "a missing column is named" 2 't.csv:1: error: there is no column for the input reset'
	replay 'tick,reset 1,1,1'
	expect "a cell too many" 2 't.csv:2: .*column 3, which has no name'
	replay '1,1'
	expect "a missing header" 2 'no header row; it must have tick and reset'
	replay '\xff\xfet\0i\0'
	expect "and UTF-16" 2 'UTF-16'

	given '? integer y, z; ! integer x;' 'x := y + z | assert (x /= 0)'
	replay 'y,z\r 1,2\r \r 3,\r'
	expect "a broken clock names its row" 1 'row 4, instant 2: broken clock constraint at p.sig:2: y and z must'
	expect_output "after the rows before it" <<<$'x\n3'
	replay 'y,z -2147483648,-2147483648'
	expect "an overflow comes before what it causes" 1 'row 2, .*overflow at p.sig:2: y \+ z'
	replay 'y,z 1,-1'
	expect "an assertion fails" 1 'failed assertion at p.sig:2: \(x /= 0\)'
	replay 'y;z 1.000;2'
	expect "thousands are not guessed" 2 "y is '1.000'"
	replay 'y,z 2147483648,2'
	expect "nor is a number cut" 2 'integer of 32 bits'
}

try_signal_errors() {
	local ports='? integer a, b; boolean c; ! integer x;'

	given "$ports" $'x := y + 1\n| y := x when c' 'integer y;'
	refused "a cycle" '^p.sig:[23]: error: instantaneous cycle through (x and y|y and x)'
	given "$ports" 'y := 1 when x > 0 | x := y default a | x ^= a' 'integer y;'
	refused "a cycle through a clock" 'cycle through .*the clock of y'
	given "$ports" $'y := a when c | z := a when not c\n| x := y + z' 'integer y, z;'
	refused "clocks that exclude each other" '^p.sig:3: error: inconsistent clocks: .*y and z must be present together|^p.sig:3: note: y and z'
	given "$ports" $'x := a\n| a ^= when c\n| a ^= when not c'
	refused "two clocks for one input" 'inconsistent clocks: a, c and x can never be present' '^p.sig:3: note:' '^p.sig:4: note:'
	given "$ports" 'x := a + (a when a > 0)'
	refused "clocks that agree only for some values" 'p.sig:2: error: inconsistent clocks: .* some values of a'
	given "$ports" 'x := a when a > 0 when a <= 0'
	refused "a signal that is never present" 'p.sig:2: error: x can never be present'
	given "$ports" 'x := (0 when c) default (x $ init 0) + 1'
	refused "a clock that nothing determines" 'p.sig:2: error: nothing determines the clock of x'
	given "$ports" 'x := (1 when a > 0) default (2 when a < 0) default (0 when a = 0) | x ^= a'
	signal check p.sig
	expect "cases that cover every value are consistent" 0
	expect_output "with nothing left for callers" </dev/null
	given "$ports" 'x := a default b | a ^* b ^= ^0'
	replay 'a,b,c 1,, ,2, 3,4,'
	expect "^0 is the empty clock" 1 'row 4, .*broken clock constraint'
	given "$ports" 'x := a + b'
	signal check p.sig
	expect_output "check lists what is left" <<<'p.sig:2: callers must see to this: a and b must be present together'

	while IFS='#' read -r equations pattern; do
		given "$ports" "$equations" 'constant integer K = 1; process Q = ( ? integer i; ! integer o; ) (| o := Q(i) |);'
		refused "$equations" "^p.sig:[0-9]+: error: .*$pattern"
	done <<'END'
x := a + c#c is a boolean, where an integer is needed
x := a when b#b is an integer, where a boolean
x := a default c#c is a boolean
x := d#d is not declared
x := a | x := b#x is also defined on line 2
a := b#a is an input
K := 2#K is not a signal
a ^= b#no equation defines x
x = a#a definition needs :=
x := Q(a)#Q calls itself
x := Q(a, b)#Q has 1 input, not 2
x := a $ init b#b is not a constant
x := a $ init (K / 0)#division by zero
x := a + 2147483648#does not fit
x := a * 1.5#no real numbers
x := a % 2#needs a closing %
x := a +#syntax error
END
}

# repeated COUNT TEXT
repeated() {
	head -n "$1" < <(yes "$2") | tr -d '\n'
}

try_signal_limits() {
	local level processes='process Q0 = ( ? integer i; ! integer o; ) (| o := i $ init 0 |);'

	given '? integer a; ! integer x;' "x := $(repeated 5000 '(')a$(repeated 5000 ')')"
	refused "deep parentheses" 'deeper than the limit of 2000'
	given '? integer a; ! integer x;' "x := a$(repeated 5000 '+a')"
	refused "a deep sum" 'deeper than the limit of 2000'
	for level in $(seq 40); do
		processes+=" process Q$level = ( ? integer i; ! integer o; ) (| o := Q$((level - 1))(Q$((level - 1))(i)) |);"
	done
	given '? integer a; ! integer x;' 'x := Q40(a)' "$processes"
	refused "calls that double 40 times" 'past the limit of 500000 operations'
	repeated 3000000 '  ' >"$WORK/p.sig"
	signal check p.sig
	expect "a huge file" 2 'larger than the limit of 4 MiB'
}

try_signal_proofs() {
	local counting='z := n $ init 0 | n ^= tick | n := (0 when z = 9) default z + 1'

	cp "$SIGNAL_SAMPLES/thermostat/thermostat.sig" "$WORK/p.sig"
	verdict "the thermostat" proved
	sed -i 's/ when setpoint >= LOWEST and setpoint <= HIGHEST//' "$WORK/p.sig"
	verdict "one that takes any setpoint" refuted
	cp "$SIGNAL_SAMPLES/scheduler/scheduler.sig" "$WORK/p.sig"
	verdict "mutual exclusion" proved
	cp "$SIGNAL_SAMPLES/scheduler/broken.sig" "$WORK/p.sig"
	verdict "that of a lock that is tested and then set" refuted
	echo "$COUNTER" >"$WORK/p.sig"
	verdict "an overflow that is far away" unknown --depth 8
	expect "which is named" 3 'p.sig:2: note: not ruled out: overflow: \(zn \+ 1\)'
	given '? event tick, look; ! integer n;' "$counting | assert ((n cell look init 0) <= 9 when look)" 'integer z;'
	verdict "a bound that needs an invariant" proved
	given '? event tick; ! integer n;' "${counting/9/40} | assert (n < 40)" 'integer z;'
	verdict "a failure at the 40th instant" refuted
	given '? integer a; ! integer x;' 'x := a * 1000 | a ^= when a >= 0 and a < 1000'
	verdict "a product of an input with a precondition" proved
	given '? integer a, b; ! integer x;' 'x := (a / b) when b /= 0'
	verdict "a division that may be of the least integer by -1" refuted
	given '! integer n;' 'n := (n $ init 1) * 16'
	verdict "an overflow with no input" refuted
}

# The small ones are inline with their proved checks dropped, and the large ones are in parts.
try_signal_at_random() {
	local generate seed

	generate=$(compiled tests/inputs/signal/generate.c gcc)
	for seed in {1..20}:14 {21..24}:400 25:10000; do
		env -C "$WORK" "$generate" "${seed%:*}" "${seed#*:}"
		signal sim random.sig inputs.csv
		expect_output "random program ${seed%:*}, of ${seed#*:} equations" <"$WORK/outputs.csv"
	done
}

test_signal() {
	build_signal
	try_signal_values
	try_signal_traces
	try_signal_errors
	try_signal_limits
	try_signal_proofs
	try_signal_assumptions
	try_signal_contracts
	try_signal_at_random
}

# With no lab, so that kbuild makes the compiler. The large process is in parts.
build_signal_by_hand() {
	select_kernel 6.1
	build_runtime
	cp -rL "$SIGNAL_SAMPLES/thermostat" "$WORK/plain"
	env -C "$WORK/plain" "$(compiled tests/inputs/signal/generate.c gcc)" 1 300
	sed -i 's/main.o/& random_sig.o/' "$WORK/plain/Kbuild"
	set -- with_ccache env -u MAKEFLAGS -u KRTS_SIGNAL make -C "$KERNEL_BUILD" M="$WORK/plain" KRTS="$KRTS_ROOT" \
		KRTS_SYMVERS="$RUNTIME/Module.symvers" CROSS_COMPILE= W=1 KCFLAGS=-Werror modules
	"$@" >&2 && ! "$@" | grep -E 'SIGNAL|CC' && sed -i 's/BAND = 5/BAND = 6/' "$WORK/plain/thermostat.sig" &&
		"$@" | grep 'CC.*main.o'
}

try_signal_by_hand() {
	capture build_signal_by_hand
	expect "plain kbuild builds it, and again only after a change" 0
}

test_signal_modules() {
	local kernel sample

	export ADAFLAGS=$CERT_STYLE
	for kernel in $(some_task_kernels 0); do
		for sample in thermostat thermostat_ada; do
			scenario "$kernel" "$SIGNAL_SAMPLES/$sample" thermostat 0
		done
	done
	for kernel in $(driver_kernels); do
		cp -rL "$SIGNAL_SAMPLES/edu_monitor" "$WORK"
		cp -r tests/inputs/bindings/guest "$WORK/edu_monitor"
		with_edu "$kernel" scenario "$kernel" "$WORK/edu_monitor" edu_monitor 1 --param dma_bits=32
		ADA_PROFILE=cert scenario "$kernel" tests/inputs/signal/faults signal_faults 1
	done
	once try_signal_by_hand
}
