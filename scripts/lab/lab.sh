# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The whole lab, for the scripts that drive it.

LAB=$(dirname "${BASH_SOURCE[0]}")
. "$LAB/common.sh"
. "$LAB/arch.sh"
. "$LAB/packages.sh"
. "$LAB/kernel.sh"
. "$LAB/signal.sh"
. "$LAB/build.sh"
. "$LAB/scratch.sh"
. "$LAB/machine.sh"
. "$LAB/snapshot.sh"
. "$LAB/guest.sh"
. "$LAB/debugger.sh"
. "$LAB/doctor.sh"
. "$LAB/new.sh"
