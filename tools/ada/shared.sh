# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# What builds with the same kernel and profile share, in a folder of ADA_CACHE: weave,
# and the parts of Ada's library that any of them has needed. Builds may run at once.
# shellcheck disable=SC2086,SC2153,SC2034 # lists of words; build.sh sets and reads the variables

# generate PACKAGE < DECLARATIONS
generate() {
	local file=${1,,}

	printf '%s\n' 'pragma Style_Checks (Off);' "package $1 with Pure is" "$(cat)" "end $1;" \
		>"$SHARED/adainclude/${file//./-}.ads"
}

# Takes the kernel's constants, and the sizes of its structs, from its own headers.
generate_constants() {
	local flags

	# kbuild's flags are quoted for a shell.
	eval "flags=($KERNEL_CFLAGS)"
	$CC "${flags[@]}" -E -dM -include linux/errno.h - </dev/null |
		sed -nE 's/^#define (E[A-Z0-9_]+) ([0-9]+)$/\1 : constant Errno := -\2;/p' | sort |
		generate Linux.Errors
	$CC "${flags[@]}" -DKBUILD_MODNAME='"krts"' -g0 -S -o - "$KRTS/rts/ada/support/constants.c" |
		sed -nE 's/.*"->(\w+) [$#]?(-?[0-9]+) .*/\1 : constant := \2;/p' | generate Linux.Kernel
}

write_system() {
	local name is_zfp=False digits=15

	[ "$BASE" != zfp ] || is_zfp=True digits=18
	for name in "${RESTRICTIONS[@]}"; do
		cat "$KRTS/rts/ada/restrictions/$name.adc"
	done
	sed "s/@IS_ZFP@/$is_zfp/; s/@DIGITS@/$digits/" "$KRTS/rts/ada/gnat/system.in"
}

# copy_generics FOLDER: an instance takes the assertion policy of the unit that makes it. But
# GNAT's generics are meant to run without their assertions, and some of those are wrong.
copy_generics() (
	local specs

	cd "$1" || exit
	specs=$(grep -lE '^ *(private )?generic\b' ./*.ads)
	# shellcheck disable=SC2046 # the names are GNAT's
	cp $(grep -lsE 'pragma Assert\b|\b(Pre|Post|Contract_Cases) +=>' $specs ${specs//.ads/.adb}) \
		"$SHARED/generics"
	sed -i -E -f "$HERE/generics.sed" "$SHARED"/generics/*
)

fill_shared() {
	local installed source

	installed=$($CC -print-file-name=adainclude)
	mkdir -p "$SHARED"/{adainclude,adalib,generics,woven}
	write_system >"$SHARED/adainclude/system.ads"
	printf '%s\n' adainclude "${FOLDERS[@]/#/$KRTS/rts/ada/}" generics "$installed" \
		>"$SHARED/ada_source_path"
	copy_generics "$installed"
	generate_constants
	echo adalib >"$SHARED/ada_object_path"
	$HOSTCC -O1 -I"$KRTS/rts/include" -o "$SHARED/weave" "$KRTS"/tools/weave/{*,arch/"$SRCARCH"}.c
	$CC $ASFLAGS -c -o "$SHARED/gate.obj" "$KRTS/rts/arch/$SRCARCH/ada_gate.S"
	$CC $KERNEL_FLAGS $NO_FPU_FLAGS -DBASE_"${BASE^^}" -fdata-sections -c \
		-o "$SHARED/data.obj" "$KRTS/rts/ada/support/data.c"
	if [ "$BASE" != zfp ]; then
		$CC $ASFLAGS -c -o "$SHARED/guard.obj" "$KRTS/rts/arch/$SRCARCH/ada_guard.S"
		for source in "$KRTS"/rts/ada/support/s-*.c; do
			(cd "$SHARED" && "$HERE/compile.sh" $KERNEL_FLAGS $LAST_FLAGS -O2 \
				-ffreestanding -fno-math-errno -funwind-tables -Wall "$source")
		done
	fi
	touch "$SHARED/complete"
}

# Sets SHARED to the folder, and SUPPORT to the assembly of the C that is woven with Ada.
prepare_shared() {
	local key

	key=$(cat "$CONFIG" "$HERE"/* "$KRTS"/tools/weave/{*.*,*/*} "$KRTS"/rts/ada/*/* "$KRTS/rts/include/krts/internal/ada.h" \
		"$KRTS/rts/arch/$SRCARCH"/{ada_*.S,include/krts/*} - \
		<<<"$KRTS $CC $GNAT_VERSION $PROFILE $KERNEL_FLAGS $LAST_FLAGS $FPU_FLAGS $KERNEL_CFLAGS" |
		sha256sum)
	SHARED=$(realpath -m "$ADA_CACHE/$PROFILE-${key::12}")
	if [ ! -e "$SHARED/complete" ]; then
		mkdir -p "$SHARED"
		{
			flock 9
			[ -e "$SHARED/complete" ] || fill_shared
		} 9>"$SHARED/lock"
	fi
	touch "$SHARED"
	SUPPORT=()
	[ "$BASE" = zfp ] || SUPPORT=("$SHARED"/s-*.s)
}

# Each file arrives whole, by a rename, and the .ali that vouches for the others arrives last.
share() {
	mv -- "$1" "$2.$$" && mv -f -- "$2.$$" "$2"
}

share_library_units() {
	local ali part

	for ali in [agis]-*.ali {ada,gnat,interfac,system,unchconv,unchdeal}.ali; do
		[ -e "$ali" ] || continue
		for part in "${ali%.ali}".{s,o,ali}; do
			share "$part" "$SHARED/adalib/$part"
		done
	done
}

# assemble FILE...: sets OBJECTS. The library's units are seldom woven differently.
assemble() {
	local digest file object

	OBJECTS=()
	while read -r digest file; do
		object=${file%.s}.obj
		if [[ $file == woven/[agis]-* ]]; then
			[ -e "$SHARED/woven/$digest" ] ||
				{ $CC -c -o "$object" "$file" && share "$object" "$SHARED/woven/$digest"; }
			object=$SHARED/woven/$digest
		else
			object=${object#woven/}
			if [[ ! -e $object.digest || $(<"$object.digest") != "$digest" ]]; then
				: >"$object.digest"
				$CC -c -o "$object" "$file"
				echo "$digest" >"$object.digest"
			fi
		fi
		OBJECTS+=("$object")
	done < <(sha1sum "$@")
}
