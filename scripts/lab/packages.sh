# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# shellcheck disable=SC2034 # the lab's other files read these
# Debian packages: tools are installed, kernels are only unpacked.

# What shows that a package is there: a command, a header or a path.
declare -A PACKAGE_PROVIDES=(
	[bc]=bc
	[bison]=bison
	[ccache]=ccache
	[clang]=clang
	[cpio]=cpio
	[debhelper]=dh
	[dh-dkms]=dh_dkms
	[dkms]=/usr/sbin/dkms
	[dpkg-dev]=dpkg-buildpackage
	[flex]=flex
	[g++]=g++
	[gcc]=gcc
	[gcc-aarch64-linux-gnu]=aarch64-linux-gnu-gcc
	[gcc-s390x-linux-gnu]=s390x-linux-gnu-gcc
	[gdb]=gdb
	[gdb-multiarch]=gdb-multiarch
	[git]=git
	[gnat]=gnatmake
	[gnat-12-aarch64-linux-gnu]=aarch64-linux-gnu-gnatmake
	[gnat-12-s390x-linux-gnu]=s390x-linux-gnu-gnatmake
	[kmod]=/sbin/depmod
	[libc6-dev]=stdio.h
	[libc6-dev-arm64-cross]=/usr/aarch64-linux-gnu/lib/libc.a
	[libc6-dev-s390x-cross]=/usr/s390x-linux-gnu/lib/libc.a
	[libclang-rt-14-dev]=/usr/lib/llvm-14/lib/clang/14.0.6/lib/linux
	[libcsv-dev]=csv.h
	[libdw-dev]=elfutils/libdwfl.h
	[libelf-dev]=libelf.h
	[libfmt-dev]=/usr/include/fmt/format.h
	[libglib2.0-dev]=/usr/include/glib-2.0/glib.h
	[libgmp-dev]=gmp.h
	[libmpfr-dev]=mpfr.h
	[libssl-dev]=openssl/evp.h
	[libz3-dev]=z3.h
	[lintian]=lintian
	[make]=make
	[pahole]=pahole
	[perl]=perldoc
	[pkgconf]=pkg-config
	[python3-myst-parser]=/usr/lib/python3/dist-packages/myst_parser
	[python3-sphinx]=sphinx-build
	[qemu-system-arm]=qemu-system-aarch64
	[qemu-system-misc]=qemu-system-s390x
	[qemu-system-x86]=qemu-system-x86_64
	[rsync]=rsync
	[shellcheck]=shellcheck
	[sparse]=sparse
	[universal-ctags]=ctags-universal
	[valgrind]=valgrind
	[xz-utils]=xz
)

# What any run needs, besides its architecture's.
LAB_PACKAGES=(make gcc libc6-dev libdw-dev libelf-dev pahole cpio rsync xz-utils)

# In seconds. An unattended upgrade can be slow.
APT_PATIENCE=1800

is_debian() {
	command -v apt-get >/dev/null && [ -e /etc/debian_version ]
}

package_present() {
	local what=${PACKAGE_PROVIDES[$1]}

	case $what in
	/*) [ -e "$what" ] ;;
	*.h) gcc -E -include "$what" - </dev/null >/dev/null 2>&1 ;;
	*) command -v "$what" >/dev/null ;;
	esac
}

# patiently APT_GET...: runs it again while another apt holds a lock. apt itself can wait only for
# dpkg's, and not for that of its lists or of its downloads. It must be speaking English.
patiently() {
	local errors status holder said='' end=$((SECONDS + APT_PATIENCE))

	while status=0 && { errors=$("$@" -o DPkg::Lock::Timeout=5 2>&1 >&3) || status=$?; } 3>&1; do
		if [ $status = 0 ] || [ $SECONDS -ge $end ] ||
			! holder=$(grep -m1 -E 'Could not get lock|is another process using it' <<<"$errors"); then
			[ -z "$errors" ] || printf '%s\n' "$errors" >&2
			return $status
		fi
		[ -n "$said" ] || say "waiting for another apt: ${holder#E: }"
		said=1
		sleep 1
	done
}

# need_packages PACKAGE...: install those that are missing, or name them.
need_packages() {
	local package missing=() as_root=(env LC_ALL=C DEBIAN_FRONTEND=noninteractive)

	for package; do
		package_present "$package" || missing+=("$package")
	done
	[ ${#missing[@]} -gt 0 ] || return 0

	is_debian ||
		die "please install what Debian calls: ${missing[*]}"
	if [ "$(id -u)" != 0 ]; then
		command -v sudo >/dev/null ||
			die "please run as root: apt-get install ${missing[*]}"
		as_root=(sudo "${as_root[@]}")
	fi
	say "installing ${missing[*]}"
	patiently "${as_root[@]}" apt-get -qq update >&2 ||
		say "some package lists are out of date"
	patiently "${as_root[@]}" apt-get -qq install -y --no-install-recommends \
		"${missing[@]}" >/dev/null ||
		die "could not install ${missing[*]}"
}

# apt with state of its own, so that downloads need no root and no "dpkg --add-architecture".
private_apt() {
	local state=$KRTS_CACHE/apt-$DEBIAN_ARCH

	mkdir -p "$state/lists/partial" "$state/cache/archives/partial"
	touch "$state/status"
	LC_ALL=C "apt-$1" -qq -o Dir::State="$state" -o Dir::State::status="$state/status" \
		-o Dir::Cache="$state/cache" -o Acquire::Languages=none \
		-o APT::Architectures="$(dpkg --print-architecture),$DEBIAN_ARCH" \
		-o APT::Sandbox::User="$(id -un)" "${@:2}"
}

refresh_package_lists() {
	patiently private_apt get update >&2 || say "some package lists are out of date"
}

# dependencies PACKAGE PATTERN: those of the guest's package that match, by their bare names.
dependencies() {
	private_apt cache depends "$1:$DEBIAN_ARCH" |
		sed -nE 's/.*Depends: <?([^:>]*).*/\1/p' | grep -E "$2"
}

# unpack_packages DIR PACKAGE...
unpack_packages() {
	local dir=$1 deb

	say "downloading ${*:2}"
	mkdir -p "$dir"
	(cd "$dir" && private_apt get download "${@:2}") ||
		die "could not download ${*:2}"
	for deb in "$dir"/*.deb; do
		case $deb in
		*/linux-image-*)
			dpkg-deb --fsys-tarfile "$deb" |
				tar -x -C "$dir" --wildcards ./boot ${PORT_DRIVER:+"*/$PORT_DRIVER.ko"} ;;
		*)
			dpkg-deb -x "$deb" "$dir" ;;
		esac
		rm "$deb"
	done
}
