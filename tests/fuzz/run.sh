#!/bin/sh
# Builds the fuzz targets under the sanitizers, and runs each in turn.
# Usage: tests/fuzz/run.sh [SECONDS [TARGET...]]    With 0 seconds it only builds.
# An input that fails is left in build-fuzz/, to be given to build-fuzz/bin/fuzz_TARGET.
set -eu
cd "$(dirname "$0")/../.."
seconds=${1:-120}
[ $# -eq 0 ] || shift
[ $# -gt 0 ] || set -- values text workbook game_file

packaging/bootstrap.sh install build test fuzz
cmake --preset sanitize -B build-fuzz -DMUSTER_FUZZ=ON -DMUSTER_WERROR=OFF \
    -DCMAKE_C_COMPILER=clang-16 -DCMAKE_CXX_COMPILER=clang++-16 \
    -DCMAKE_CXX_FLAGS="-fsanitize=fuzzer-no-link -D_GLIBCXX_ASSERTIONS" >/dev/null
for target; do
    cmake --build build-fuzz --target "fuzz_$target"
done
[ "$seconds" -gt 0 ] || exit 0

for target; do
    mkdir -p "build-fuzz/corpus/$target"
    "build-fuzz/bin/fuzz_$target" -max_total_time="$seconds" -max_len=1500 -timeout=25 \
        -dict=tests/fuzz/words.dict -artifact_prefix="build-fuzz/$target-" \
        "build-fuzz/corpus/$target" tests/fuzz/fixtures tests/core/exchange/fixtures
done
