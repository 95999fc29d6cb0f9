#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# Runs in the guest, with the module loaded: krts run . -- sh test.sh
set -e

echo 12 >/sys/module/@NAME@/parameters/number
rmmod @NAME@
dmesg | grep -q 'The answer is 144'
echo "ok 1 @NAME@ prints the square when it is unloaded"
