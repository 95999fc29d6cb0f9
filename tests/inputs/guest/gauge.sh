# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash

afresh() {
	rmmod gauge && /sbin/insmod /modules/gauge.ko
}

summary="count 3, least -4.000, most 255.000, mean 90.833"

is "starts empty" "$(cat /dev/gauge)" "count 0"
for text in '21.5\n16#FF#\n-4\n' '21.5\r\n16#ff#\r\n-4' '21.5\r16#FF#\r-4\r' \
	'\357\273\277 21.5\t\n\n\n+16#F_F#\n-0.4e1\n\n'; do
	afresh
	is "reads $(printf %s "$text" | tr '\134#' '/=')" "$(put /dev/gauge "$text")$(cat /dev/gauge)" "$summary"
done

is "refuses a word" "$(put /dev/gauge 'warm\n')" "Invalid argument"
is "refuses a decimal comma" "$(put /dev/gauge '1,5\n')" "Invalid argument"
is "refuses a format" "$(put /dev/gauge '%%s%%n\n')" "Invalid argument"
is "refuses a huge number" "$(put /dev/gauge '1E999999999999\n')" "Numerical result out of range"
head -c 9000 /dev/zero | tr '\0' 0 >/tmp/long
has "refuses an overlong line" "$(dd if=/tmp/long of=/dev/gauge bs=9000 2>&1)" "too long"
is "is unchanged by bad input" "$(cat /dev/gauge)" "$summary"

afresh
seq 1 20000 >/tmp/many
for _ in 1 2 3 4; do
	dd if=/tmp/many of=/dev/gauge bs=1M 2>/dev/null &
done
wait
is "takes large writes at once" "$(cat /dev/gauge)" \
	"count 80000, least 1.000, most 20000.000, mean 10000.500"
