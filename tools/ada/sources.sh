# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# usage: bash sources.sh FOLDER...
# Prints the time, size and path of each Ada file. A command line could not hold them all.

for folder; do
	[ ! -d "$folder" ] ||
		find -L "$folder" -maxdepth 1 -name '[!.]*.ad[bcs]' -printf '%T@ %s %p\n' |
		LC_ALL=C sort -k3
done
