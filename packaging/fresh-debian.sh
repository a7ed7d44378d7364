#!/usr/bin/env bash
# Tries the README's commands on the last commit, in a Debian that has nothing installed. That finds a package
# which no list names, and whatever a newer compiler or Qt dislikes. It needs root, and about 3 GB.
#
# usage: packaging/fresh-debian.sh [SUITE [MIRROR]]
#
# SUITE is trixie, which is Debian 13, unless it is given. The system is kept in build-SUITE, so that a second
# trial is quick. Delete that folder to begin from nothing again.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
suite=${1:-trixie}
tree=$root/build-$suite

# What is mounted here is seen by nothing else and goes when the command ends, so the folder is safe to delete.
in_tree() {
    # shellcheck disable=SC2016 # the inner shell expands these
    unshare --mount --pid --fork bash -c \
        'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
        "$tree" env -i -C /muster HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "$@"
}

make_tree() {
    "$root/packaging/bootstrap.sh" install fresh
    debootstrap --variant=minbase "$suite" "$tree" "$@"
    # Installing a package must not start its service.
    printf '#!/bin/sh\nexit 101\n' >"$tree/usr/sbin/policy-rc.d"
    chmod +x "$tree/usr/sbin/policy-rc.d"
    mkdir "$tree/muster"
}

[[ -d $tree/muster ]] || make_tree "${@:2}"
find "$tree/muster" -mindepth 1 -delete
git -C "$root" archive HEAD | tar -x -C "$tree/muster"

for command in run test package; do
    began=$SECONDS
    in_tree packaging/bootstrap.sh "$command"
    echo "== $command took $((SECONDS - began)) s"
done
in_tree bash -c 'apt-get install -y -qq --no-install-recommends ./build/muster_*.deb && muster-cli --version &&
    dpkg --purge muster'
echo "Muster runs, passes its tests and is packaged on $suite."
