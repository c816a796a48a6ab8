# shellcheck shell=bash
# Clean Debian systems to try Reckoner in. Needs root. They are kept in build/roots, and each check works on a copy.

roots=${RECKONER_ROOTS:-$PWD/build/roots}

# fresh_root SUITE: sets $root to a new minimal system with an ordinary user, "tester".
fresh_root() {
    local base=$roots/$1
    if [[ ! -d $base/home/tester ]]; then
        rm -rf --one-file-system "$base"
        mkdir -p "$roots"
        debootstrap --variant=minbase "$1" "$base" >"$roots/$1.log"
        chroot "$base" useradd --create-home --uid 1000 tester
    fi
    root=$roots/$1-in-use
    rm -rf --one-file-system "$root"
    cp -a "$base" "$root"
    cp /etc/resolv.conf /etc/hosts "$root/etc/"
    mkdir -p "$root/tmp/.X11-unix"
    chmod 700 "$root/home/tester"
}

# The mounts live in a namespace of their own, so they end with the command. The root is pivoted to, not chrooted
# into, because the kernel refuses bubblewrap inside a chroot.
as_root() {
    # shellcheck disable=SC2016 # expanded by the inner shell
    unshare --mount sh -ec '
        mount --bind "$0" "$0"
        for folder in proc dev tmp/.X11-unix; do
            [ ! -d "/$folder" ] || mount --rbind "/$folder" "$0/$folder"
        done
        cd "$0"
        pivot_root . mnt
        umount --lazy /mnt
        exec env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive DISPLAY="${DISPLAY:-}" "$@"
    ' "$root" "$@"
}

as_tester() {
    as_root setpriv --reuid=tester --regid=tester --init-groups \
        env --chdir=/home/tester HOME=/home/tester XDG_RUNTIME_DIR=/home/tester "$@"
}

install_in_root() {
    as_root apt-get update -qq
    as_root apt-get install -qq -y --no-install-recommends "$@" >>"$root.log" 2>&1
}
