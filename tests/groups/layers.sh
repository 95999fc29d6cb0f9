# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The layers of the run-time system point one way: in what they include, and in what they call.

# Lowest first. Each may use itself and those before it.
LAYERS='rts/arch rts/text rts/record rts/core rts/task rts/linux rts/gnat module'

# upward < "USER USED WHAT" lines, where the first two are paths
upward() {
	awk -v layers="$LAYERS" '
		function rank(path, i) {
			for (i = 1; i <= count; i++)
				if (index(path, layer[i] "/") == 1)
					return i
		}
		BEGIN { count = split(layers, layer) }
		rank($1) && rank($2) > rank($1) { print $1 " uses " $3 ", of " $2 }'
}
