# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# shellcheck disable=SC2034 # for the scripts that read this
# The Ada profiles.

PROFILE_NAMES='zfp, cert, ravenscar-sfp, ravenscar-cert and jorvik'

# select_profile NAME: sets BASE to zfp or cert, TASKING, the FOLDERS of rts/ada that hide
# the installed library, and the files of rts/ada/restrictions that apply.
select_profile() {
	case ${1,,} in
	zfp | cert) BASE=${1,,} TASKING= ;;
	ravenscar-sfp) BASE=zfp TASKING=ravenscar ;;
	ravenscar-cert) BASE=cert TASKING=ravenscar ;;
	jorvik) BASE=cert TASKING=jorvik ;;
	*) return 1 ;;
	esac
	FOLDERS=(${TASKING:+tasking} "$BASE" gnat linux)
	RESTRICTIONS=(all ${TASKING:+tasking} "${TASKING:-sequential}")
	[ "$BASE" != zfp ] || RESTRICTIONS+=(zfp)
}
