# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash
# CYCLES is set by the caller.

# load PARAMETER...: prints the error, and then what was logged.
load() {
	dmesg -c >/dev/null
	/sbin/insmod /modules/borrower.ko "$@" 2>&1 | sed 's/.*: //'
	rmmod borrower 2>/dev/null
	dmesg | sed 's/^[^]]*] //' | grep -E '^(krts|.?borrower)' | tr '\n' '|'
}

has "the stack size is set" "$(cat /sys/kernel/debug/krts/clients)" "stack_size: 65536"
is "information is text" "$(strings /modules/lender.ko | grep ^description=)" \
	'description=Lends "Repeat" \ 100%s'
rmmod borrower

is "parameters arrive" "$(load word=%s times=3)" \
	"[borrower] %s%s%s|borrower: leaking 5000|[borrower] byebye|"
is "a bad parameter is refused" "$(load times=many | head -n 1)" "Invalid argument"
has "On_Load can fail the load" "$(load refusal=-19 quiet=1)" "^No such device$"

for _ in $(seq "$CYCLES"); do
	/sbin/insmod /modules/borrower.ko quiet=1 && rmmod borrower && echo cycled
done >/tmp/cycles
is "$CYCLES loads and unloads" "$(wc -l </tmp/cycles)" "$CYCLES"

has "a fault in the lender fails the borrower" "$(load times=-1)" \
	"fault in lender: words.adb:7: unhandled exception"
has "a stopped lender is not entered" "$(load)" \
	"fault in borrower: speaker.adb:12: Program_Error: call to lender, which is stopped"
