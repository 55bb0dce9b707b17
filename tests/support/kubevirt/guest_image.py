"""A small Debian that boots under QEMU, with sshd, cloud-init and QEMU's guest agent."""

import re
import shutil
from pathlib import Path

from tests.rig import layers, tools
from tests.rig.cache import cached_tree
from tests.rig.shell import run

USER = "debian"
PACKAGES = ("cloud-init", "iproute2", "openssh-server", "qemu-guest-agent", "sudo")
KERNEL = "linux-image-cloud-amd64"
# In the order in which they depend on each other.
MODULES = (
    *("virtio", "virtio_ring", "virtio_pci_legacy_dev", "virtio_pci_modern_dev", "virtio_pci", "virtio_blk"),
    *("virtio_console", "failover", "net_failover", "virtio_net", "cdrom", "isofs"),
)
INITRAMFS_INIT = f"""\
#!/busybox sh
for module in {" ".join(MODULES)}; do /busybox insmod /$module.ko; done
/busybox mkdir -p /dev /root
/busybox mount -t devtmpfs devtmpfs /dev
/busybox mount -t ext4 /dev/vda /root
/busybox mount --move /dev /root/dev
exec /busybox switch_root /root /bin/sh /etc/init.sh
"""
FILES = {
    "etc/init.sh": Path(__file__).with_name("guest_init.sh").read_text(),
    "etc/udhcpc.sh": """\
#!/bin/sh
[ "$1" = bound ] || exit 0
ip address add "$ip/$mask" dev "$interface"
[ -z "$router" ] || ip route add default via "$router"
""",
    "etc/cloud/cloud.cfg.d/90-rig.cfg": """\
datasource_list: [NoCloud]
network: {config: disabled}
growpart: {mode: "off"}
resize_rootfs: false
ssh_genkeytypes: [ed25519]
""",
    "etc/hosts": "127.0.0.1 localhost\n",
    "etc/resolv.conf": "",
}


def guest_image() -> Path:
    """A folder with vmlinuz, initrd and root.img. The image has no login and no host key until cloud-init runs."""
    system = cached_tree("guest-system", (layers.debian().name, PACKAGES, KERNEL), _install)

    def fill(folder: Path) -> None:
        tools.install_debian_packages("e2fsprogs")
        root = folder / "root"
        run("cp", "--archive", "--link", system / "root", root)
        for path, text in FILES.items():
            # The file may be a link to the cached one.
            (root / path).unlink(missing_ok=True)
            (root / path).write_text(text)
            (root / path).chmod(0o755)
        run("mke2fs", "-t", "ext4", "-O", "^has_journal", "-d", root, folder / "root.img", "1G")
        shutil.rmtree(root)
        shutil.copy(next(system.glob("kernel/boot/vmlinuz-*")), folder / "vmlinuz")
        _write_initramfs(system, folder)

    return cached_tree("guest", (system.name, FILES, INITRAMFS_INIT), fill)


def _install(folder: Path) -> None:
    root = folder / "root"
    run("cp", "--archive", layers.debian(), root)
    (root / "usr/sbin/policy-rc.d").write_text("#!/bin/sh\nexit 101\n")
    (root / "usr/sbin/policy-rc.d").chmod(0o755)
    for device, minor in {"null": "3", "urandom": "9"}.items():
        run("mknod", "--mode=666", root / "dev" / device, "c", "1", minor)

    def inside(*command: str) -> str:
        return run("chroot", root, *command, env={"DEBIAN_FRONTEND": "noninteractive", "LC_ALL": "C"})

    inside("apt-get", "update")
    inside("apt-get", "install", "--yes", "--no-install-recommends", "-oDpkg::Options::=--force-unsafe-io", *PACKAGES)
    # Installing the kernel would build an initramfs for every kind of hardware.
    inside("apt-get", "download", *re.findall(r"Depends: (linux-image\S+)", inside("apt-cache", "depends", KERNEL)))
    (kernel,) = root.glob("linux-image-*.deb")
    run("dpkg-deb", "--extract", kernel, folder / "kernel")
    inside("apt-get", "clean")
    for file in (kernel, *root.glob("etc/ssh/ssh_host_*")):
        file.unlink()


def _write_initramfs(system: Path, folder: Path) -> None:
    tree, busybox = folder / "initramfs", layers.debian() / "bin/busybox"
    for file in (busybox, *(next(system.glob(f"kernel/**/{module}.ko")) for module in MODULES)):
        layers.copy(file, tree / file.name)
    (tree / "init").write_text(INITRAMFS_INIT)
    (tree / "init").chmod(0o755)
    names = "\n".join(file.name for file in tree.iterdir())
    run(busybox, "cpio", "-o", "-H", "newc", "-F", folder / "initrd", stdin=names, cwd=tree)
    shutil.rmtree(tree)
