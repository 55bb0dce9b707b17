#!/bin/sh
# The guest's process 1. Without KVM, systemd and the other stages of cloud-init would add minutes to each boot.
export PATH=/usr/sbin:/usr/bin
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t tmpfs -o mode=755 tmpfs /run
mkdir -p /dev/pts /run/sshd
mount -t devpts devpts /dev/pts
ip link set lo up

# As in a cloud image, the agent does not wait for DHCP.
for link in /sys/class/net/eth*; do
  ip link set "${link##*/}" up
  busybox udhcpc -f -i "${link##*/}" -s /etc/udhcpc.sh -t 0 -T 2 >/dev/null 2>&1 &
done
qemu-ga --path /dev/vport*p1 &

cloud-init init
exec /usr/sbin/sshd -D -e
