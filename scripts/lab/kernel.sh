# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The guest's kernels and user space, cached outside the checkout.

KERNEL_SOURCE=linux-source-6.12
DEBUG_CONFIG=$KRTS_ROOT/scripts/lab/debug.config

fill_cache() {
	local dir=$1

	[ ! -e "$dir/.complete" ] || return 0
	rm -rf "$dir"
	mkdir -p "$dir"
	refresh_package_lists
	"${@:2}" "$dir"
	touch "$dir/.complete"
}

# cached NAME COMMAND...: fill $KRTS_CACHE/NAME once, with "COMMAND... DIR".
cached() {
	[ ! -e "$KRTS_CACHE/$1/.complete" ] || return 0
	is_debian ||
		die "$1 comes from Debian's packages; see 'Other systems' in docs/lab.md"
	locked download fill_cache "$KRTS_CACHE/$1" "${@:2}"
}

# fetch_stock FLAVOUR DIR. ABI numbers change, so follow the meta-packages.
# The headers' own dependencies are the host's: they are common, or they are tools.
fetch_stock() {
	local dir=$2 image headers parts

	image=$(dependencies "linux-image-$1" '^linux-image') ||
		die "apt knows no linux-image-$1; the lab needs Debian 12 with security updates"
	headers=$(dependencies "linux-headers-$1" '^linux-headers')
	mapfile -t parts < <(dependencies "$headers" '^linux-(headers|kbuild)')
	unpack_packages "$dir" {"$image","$headers"}":$DEBIAN_ARCH" "${parts[@]}"
	sed -i "s#^include /usr/src/#include $dir/usr/src/#" "$dir/usr/src/$headers/Makefile"
	ln -s "usr/src/$headers" "$dir/build"
	mv "$dir"/boot/vmlinuz-* "$dir/vmlinuz"
	[ ! -d "$dir/lib/modules" ] || find "$dir/lib/modules" -name '*.ko' -exec mv -t "$dir" {} +
}

configure_debug() {
	local lost

	make -s tinyconfig >/dev/null
	scripts/kconfig/merge_config.sh -m .config "$DEBUG_CONFIG" >/dev/null
	make -s olddefconfig
	if lost=$(grep ^CONFIG "$DEBUG_CONFIG" | grep -vxFf .config); then
		die "the debug kernel lacks: $lost"
	fi
}

# Keeps what modules are built against, and checkpatch; drops the 1.5 GB tree.
build_debug() {
	local dir=$1

	unpack_packages "$dir/work" $KERNEL_SOURCE
	say "building the debug kernel, once: about 15 CPU-minutes"
	tar -xf "$dir/work/usr/src/$KERNEL_SOURCE.tar.xz" -C "$dir/work"
	(
		cd "$dir/work/$KERNEL_SOURCE" || exit
		unset MAKEFLAGS MAKELEVEL
		configure_debug
		make -j"$(nproc)" bzImage modules |
			awk '/^  CC / && ++n % 100 == 0 { print "  " n " files compiled"; fflush() }' >&2
		srctree=. SRCARCH=x86 CC=gcc HOSTCC=gcc MAKE=make \
			scripts/package/install-extmod-build "$dir/build"
		cp .config "$dir/build"
		cp arch/x86/boot/bzImage "$dir/vmlinuz"
	)
	rm -rf "$dir/work"
}

# The image that belongs to a kernel build folder.
find_image() {
	local release image built=arch/$KBUILD_ARCH/boot/$KERNEL_TARGET

	release=$(cut -d'"' -f2 "$1/include/generated/utsrelease.h")
	for image in "$1/$built" "$1/../vmlinuz" "/boot/vmlinuz-$release"; do
		if [ -r "$image" ]; then
			realpath "$image"
			return
		fi
	done
	die "no readable image for $1: looked for $built and /boot/vmlinuz-$release"
}

# select_kernel 6.1|6.12|rt|debug|PATH: sets KERNEL_BUILD, KERNEL_IMAGE and KERNEL_ID.
select_kernel() {
	local name=kernel-${1,,}-$GUEST_ARCH

	if [[ ${1,,} =~ ^(6\.1|6\.12|rt|debug)$ && " ${ARCH_KERNELS[*]} " != *" ${1,,} "* ]]; then
		die "there is no $1 kernel for $GUEST_ARCH, which has: ${ARCH_KERNELS[*]}"
	fi
	need_packages "${LAB_PACKAGES[@]}" "${ARCH_PACKAGES[@]}"
	case ${1,,} in
	6.1) cached "$name" fetch_stock "$DEBIAN_ARCH" ;;
	6.12) cached "$name" fetch_stock "6.12-$DEBIAN_ARCH" ;;
	rt) cached "$name" fetch_stock "6.12-rt-$DEBIAN_ARCH" ;;
	debug)
		need_packages bc bison flex libssl-dev perl
		name+=-$(digest <"$DEBUG_CONFIG")
		cached "$name" build_debug
		;;
	*)
		[ -e "$1/include/generated/utsrelease.h" ] ||
			die "kernel '$1' is not 6.1, 6.12, rt, debug or a built kernel tree"
		grep -qx "CONFIG_${KBUILD_ARCH^^}=y" "$1/include/config/auto.conf" ||
			die "the kernel in $1 is not for $GUEST_ARCH; see --arch"
		name=
		;;
	esac
	if [ -n "$name" ]; then
		KERNEL_BUILD=$KRTS_CACHE/$name/build
		KERNEL_IMAGE=$KRTS_CACHE/$name/vmlinuz
		KERNEL_ID=$name
	else
		KERNEL_BUILD=$(realpath "$1")
		KERNEL_IMAGE=$(find_image "$1")
		KERNEL_ID=kernel-$(digest <<<"$KERNEL_BUILD")
	fi
	export KERNEL_BUILD KERNEL_IMAGE KERNEL_ID
}

fetch_busybox() {
	unpack_packages "$1" "busybox-static:$DEBIAN_ARCH"
}

# Sets GUEST_BUSYBOX to a static busybox: the user's, or Debian's.
select_busybox() {
	export GUEST_BUSYBOX=${BUSYBOX:-$KRTS_CACHE/busybox-$GUEST_ARCH/bin/busybox}
	[ -n "${BUSYBOX:-}" ] || cached "busybox-$GUEST_ARCH" fetch_busybox
}
