# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# shellcheck disable=SC2034 # the lab's other files read these
# What differs between the guest's architectures.

# select_arch NAME: before select_kernel. The log and standard output share the first
# of GUEST_PORTS, and standard error has the second. PORT_DRIVER is a module that it needs.
select_arch() {
	PORT_DRIVER=
	ACCELERATOR=tcg
	case ${1,,} in
	x86_64 | x86-64 | amd64)
		GUEST_ARCH=x86_64 DEBIAN_ARCH=amd64 KBUILD_ARCH=x86 CROSS=
		ARCH_KERNELS=(6.12 6.1 rt debug)
		ARCH_PACKAGES=(qemu-system-x86)
		KERNEL_TARGET=bzImage
		QEMU=(qemu-system-x86_64 -serial chardev:out -serial chardev:errors)
		GUEST_PORTS=(ttyS0 ttyS1)
		# With a thread for each CPU, QEMU before 8.1 can keep running the int3 of a static
		# key that the other CPU has finished patching, and the kernel oopses.
		ACCELERATOR=tcg,thread=single
		;;
	arm64 | aarch64)
		GUEST_ARCH=arm64 DEBIAN_ARCH=arm64 KBUILD_ARCH=arm64 CROSS=aarch64-linux-gnu-
		ARCH_KERNELS=(6.12 6.1 rt)
		ARCH_PACKAGES=(qemu-system-arm gcc-aarch64-linux-gnu libc6-dev-arm64-cross)
		KERNEL_TARGET=Image
		# Return addresses are signed, with the cipher that is quick to emulate.
		QEMU=(qemu-system-aarch64 -M virt -cpu 'max,pauth-impdef=on,sve=off'
			-serial chardev:out -device virtio-serial-pci -device 'virtconsole,chardev=errors')
		GUEST_PORTS=(ttyAMA0 hvc0)
		;;
	s390x | s390)
		GUEST_ARCH=s390x DEBIAN_ARCH=s390x KBUILD_ARCH=s390 CROSS=s390x-linux-gnu-
		ARCH_KERNELS=(6.1)
		ARCH_PACKAGES=(qemu-system-misc gcc-s390x-linux-gnu libc6-dev-s390x-cross)
		KERNEL_TARGET=bzImage
		QEMU=(qemu-system-s390x -device 'sclpconsole,chardev=out'
			-device virtio-serial-ccw -device 'virtconsole,chardev=errors')
		GUEST_PORTS=(ttysclp0 hvc0)
		PORT_DRIVER=virtio_console
		;;
	*) die "krts has no port to '$1'; it runs on x86_64, arm64 and s390x" ;;
	esac
	GNAT_PACKAGE=gnat${CROSS:+-12-${CROSS%-}}
}

select_arch x86_64
