#!/usr/bin/env bash
# Cross-builds Muster into build-windows/, against the libraries that libraries.sh has cached.
# usage: build.sh ON|OFF   whether to build the tests too
set -euo pipefail
# shellcheck source=packaging/windows/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# These serve a second checkout from the first one's work.
export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$root CCACHE_SLOPPINESS=pch_defines,time_macros

# Debian's GNU tools need minutes for an object with thousands of sections, where LLVM's need a second.
# This GCC ignores -fuse-ld, hence the specs.
linking=(-DCMAKE_AR=/usr/bin/llvm-ar-16 -DCMAKE_RANLIB=/usr/bin/llvm-ranlib-16
    "-DCMAKE_EXE_LINKER_FLAGS=-specs=$here/lld.specs")

cd "$root"
# The build for Linux is the judge of warnings.
cmake --preset release -B "$build" "${cross[@]}" "${host_qt[@]}" "${linking[@]}" --log-level=WARNING -Wno-dev \
    --no-warn-unused-cli -DCMAKE_CROSSCOMPILING_EMULATOR=wine -DMUSTER_WERROR=OFF "-DMUSTER_TESTS=$1"
cmake --build "$build" --parallel "$(nproc)"
