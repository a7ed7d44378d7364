#!/usr/bin/env bash
# From a fresh Debian 12 or 13 to a running, tested or packaged Muster.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$root"

usage() {
    cat >&2 <<'USAGE'
usage: packaging/bootstrap.sh COMMAND

  run       install what is missing, build, and open your own copy of the sample;
            with no display, play its evening on the command line and write a PDF
  test      install what is missing, build, and run the tests; needs no display
  sanitize  the same tests under the address and undefined-behaviour sanitizers
  package   install what is missing, and build build/muster_VERSION_ARCH.deb
  windows   install what is missing, and build a zip and an installer in build-windows/;
            the first time, it builds Qt for Windows, which takes about half an hour
  windows-test      the same, then under Wine: the tests, the zip, the installer and an evening
  install LIST...   only install the lists in packaging/debian: build, test, check, ...

With MUSTER_WERROR=ON in the environment, a compiler's warning stops test and package.
USAGE
    exit 2
}

# Under sudo, only installing needs root. The rest is done as the user who asked, who then owns the
# build and the sample, unless the folder is closed to that user.
invoker=()
if [[ $EUID -eq 0 && ${SUDO_USER:-root} != root ]] && runuser -u "$SUDO_USER" -- test -w "$root" &&
    { [[ ! -e build ]] || runuser -u "$SUDO_USER" -- test -w "$root/build"; }; then
    invoker=(runuser -u "$SUDO_USER" -- env "HOME=$(getent passwd "$SUDO_USER" | cut -d: -f6)")
fi

as_user() {
    # With the first, ccache serves a second checkout from the first one's work. Without the second, it would
    # keep nothing that is built with precompiled headers.
    "${invoker[@]}" env "CCACHE_BASEDIR=$root" CCACHE_SLOPPINESS=pch_defines,time_macros "$@"
}

install_lists() {
    local list package missing=() privileged=()
    for list in "$@"; do
        while read -r package; do
            if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
                missing+=("$package")
            fi
        done <"packaging/debian/$list-packages.txt"
    done
    ((${#missing[@]})) || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This script needs Debian. For other systems, see docs/development/building.md." >&2
        exit 1
    fi
    [[ $EUID -eq 0 ]] || privileged=(sudo)
    echo "Installing ${missing[*]}"
    "${privileged[@]}" apt-get update -qq
    "${privileged[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

build() {
    as_user cmake --preset release --log-level=WARNING "-DMUSTER_TESTS=$1"
    as_user cmake --build build --parallel "$(nproc)"
}

run_tests() {
    as_user ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error --progress
}

build_for_windows() {
    as_user packaging/windows/libraries.sh
    as_user packaging/windows/build.sh "$1"
    as_user packaging/windows/pack.sh
}

play_evening() {
    local folder campaign
    as_user mkdir -p build/samples
    folder=$(as_user mktemp -d "$root/build/samples/kernstown-XXXX")
    campaign=$folder/kernstown-1862.muster
    as_user build/bin/muster-cli sample kernstown-1862 "$campaign"
    as_user build/bin/muster-cli upgrade "$campaign"
    as_user build/bin/muster-cli standings "$campaign"
    as_user build/bin/muster-cli print "$campaign" -o "$folder/roster.pdf"
}

case ${1:-} in
run)
    unset MUSTER_WERROR
    install_lists build
    build OFF
    if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
        as_user build/bin/muster --sample kernstown-1862
    else
        echo "There is no display, so here is the sample's evening on the command line."
        play_evening
    fi
    ;;
test)
    install_lists build test
    build ON
    run_tests build
    ;;
sanitize)
    install_lists build test
    as_user cmake --preset sanitize --log-level=WARNING
    as_user cmake --build build-sanitize --parallel "$(nproc)"
    LSAN_OPTIONS="suppressions=$root/tests/ui/print/leaks.supp:print_suppressions=0" run_tests build-sanitize
    ;;
package)
    install_lists build package
    build OFF
    as_user cpack --config build/CPackConfig.cmake -B build
    ;;
windows)
    install_lists build windows
    build_for_windows OFF
    ;;
windows-test)
    install_lists build windows windows-test
    build_for_windows ON
    as_user packaging/windows/test.sh
    ;;
install)
    shift
    install_lists "$@"
    ;;
*)
    usage
    ;;
esac
