# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# shellcheck disable=SC2016 # a dollar is SIGNAL's delay
# What "krts signal prove" takes for granted. These are in the group of signal.sh.

# Each row has the equations, and then "refuted" or what a proof assumes.
try_signal_assumptions() {
	local equations wanted

	while IFS='@' read -r equations wanted; do
		given '? integer a, b; ! integer x, y;' "$equations" '
			process Divide = ( ? integer d; ! integer r; ) (| d ^= when d /= 0 | r := 100 / d |);
			process Same = ( ? integer p, q; ! integer r; ) (| p ^= q | r := p |);
			process Least = ( ? integer p, q; ! integer r; ) (| r := if p < q then p else q |);'
		if [ "$wanted" = refuted ]; then
			verdict "$equations" refuted
			continue
		fi
		verdict "$equations" proved
		check "assuming: $wanted" test "$(sed -n 's/^p.sig:[0-9]: assumed: //p' "$OUT" | paste -sd';')" = "$wanted"
		sed -n 's/: assumed: /: callers must see to this: /p' "$OUT" >"$WORK/assumed"
		signal check p.sig
		expect_output "as check says" <"$WORK/assumed"
	done <<'END'
x := Divide(a) | y := b@refuted
x := Divide(a modulo 4) | y := b@refuted
x := Divide(a modulo 4 + 1) | y := b@
x := Divide(a) | y := b | a ^= when a > 0@a and when a > 0 must be present together
x := Same(a, b) | y := b@refuted
x := Same(a, b) | y := b | a ^= b@a and b must be present together
x := Least(a, b) | y := b@a and b must be present together
x := Least(a when a > 0, b) | y := b@refuted
x := a | y := b | x ^# y@refuted
x := a | y := b | x ^= y@refuted
x := a | y := b | x ^# y | (| a ^# b |)@b may not be present with a
x := a | y := b | a ^= x ^= b@a and b must be present together
x := a when a > 0 | y := a when a < 5 | x ^# y@refuted
x := a when a > 5 | y := a when a < 5 | x ^# y@
x := (1 when a > 0) default b | y := b | x ^= a@refuted
x := a default 0 | y := b | x ^= b@refuted
x := a | y := b | (| s := a | t := b | s ^# t |) where integer s, t; end@b may not be present with a
x := 100 / a | y := b | (| ok := a > 0 | a ^= when ok |) where boolean ok; end@a and when ok must be present together
x := a when a > 0 | y := x / 2 + b / 2@refuted
x := a $ init 0 | y := x / 2 + b / 2@a and b must be present together
x := (x $ init 0) / 2 | x ^= a | y := x + b / 2@a and b must be present together
x := (x $ init 0 + 1) modulo 4 | x ^= a ^+ b | y := x + (x when x /= 3)@refuted
x := (x $ init 0 + 1) modulo 3 | x ^= a ^+ b | y := x + (x when x /= 3)@
x := a | y := b | a ^= when a > (a $ init 0)@refuted
x := a | y := b | b ^< when (a cell ^b init 1) > 0@refuted
x := a | y := b | a ^= when a + 1 > 0@refuted
x := a + 1 | y := b | a ^= when a < 9 and a + 1 > 0@a and when a < 9 and a + 1 > 0 must be present together
x := a | y := b | assert (a > 0)@refuted
END

	given '? integer a; ! integer x;' 'x := a / 0 | a ^= when a > 10 and a < 5'
	verdict "a process whose input can never come" unknown
	expect "which is named" 3 'no instant with a keeps the assumptions'
	given '? integer a, b; ! integer x, y;' 'x := a | y := b | x ^# y'
	signal check p.sig
	expect "check notes what is not assumed" 0 'p.sig:2: note: left for prove.*y may not be present with x'
	expect_output "and does not leave it to callers" </dev/null
}

# contract_holds CONTRACTS SEED: prints the verdict, and fails if sim or CONTRACTS disagrees with it.
contract_holds() (
	local status=0 lines

	cd "$WORK" && "$1" write "$2" >p.sig || exit
	"$KRTS_SIGNAL" prove --timeout 600 p.sig >verdict 2>errors || status=$?
	head -n 1 verdict
	case $status in
	0)
		mapfile -t lines < <(sed -n 's/^p.sig:\([0-9]*\): assumed: .*/\1/p' verdict)
		"$1" keep "$2" "${lines[@]}" >t.csv && "$KRTS_SIGNAL" sim p.sig t.csv >/dev/null
		;;
	1)
		"$1" judge "$2" <verdict || exit
		"$KRTS_SIGNAL" sim p.sig verdict >/dev/null 2>errors
		[ $? = 1 ] && grep -q "^verdict:$(wc -l <verdict): error: row" errors
		;;
	2) grep -qE 'inconsistent clocks|can never be present' errors ;;
	*) [ $status = 3 ] && grep -q 'but no instant with' errors ;;
	esac
)

try_signal_contracts() {
	local contracts seed seeds=150 wrong=() word

	[ -z "${EVERYTHING:-}" ] || seeds=3000
	contracts=$(compiled tests/inputs/signal/contracts.c gcc)
	build_signal
	for seed in $(seq $seeds); do
		contract_holds "$contracts" "$seed" 2>>"$LOGS/contracts.err" || wrong+=("$seed")
	done >"$WORK/verdicts"
	check "sim agrees with prove on $seeds random processes${wrong[*]:+; not on seeds ${wrong[*]}}" \
		test ${#wrong[@]} = 0
	for word in proved refuted; do
		check "$(grep -cx $word "$WORK/verdicts") of them are $word" \
			test "$(grep -cx $word "$WORK/verdicts")" -ge $((seeds / 8))
	done
}
