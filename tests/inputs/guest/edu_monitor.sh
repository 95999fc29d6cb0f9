# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=dash

is "the driver keeps the rules" "$(poke /dev/edu write=4096 read=4096 factorial=5 write=10)" "4096 4096 120 10"
echo Y >/sys/module/edu_monitor/parameters/forget_count
is "the planted bug fails the write" "$(poke /dev/edu write=10 read=1)" "ENOTRECOVERABLE EIO"
has "and the rule is named" "$(dmesg)" 'dma_order.sig:19: assertion failed: \(Since\(count, start\)\)'
