#!/usr/bin/env bash
# Makes the portable zip and the installer of what build.sh has built.
set -euo pipefail
# shellcheck source=packaging/windows/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
stage=$build/stage
folder=$stage/Muster
licences=$folder/licences

# Libraries that Debian has already built, or that are headers alone. The last is the installer itself.
ready_made=(gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 libcli11-dev libexpected-dev libtomlplusplus-dev
    nsis-common)

add_programs() {
    local library
    cmake --install "$build" --prefix "$folder" >/dev/null
    for library in libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1; do
        cp "$(x86_64-w64-mingw32-g++-posix "-print-file-name=$library.dll")" "$folder/"
    done
    find "$folder" \( -name '*.dll' -o -name '*.exe' \) -exec x86_64-w64-mingw32-strip {} +
}

# Windows has no program for Markdown, but it has a browser.
make_manual_html() {
    local page style
    find "$folder/docs" -name '*.md' | while read -r page; do
        style=$(realpath -m --relative-to="${page%/*}" "$folder/docs/manual.css")
        sed -E 's|\]\(([a-z./-]+)\.md|](\1.html|g' "$page" |
            lowdown -s --parse-no-metadata --out-no-smarty -M "css=$style" \
                -M "title=Muster: $(sed -n '1s/^# //p' "$page")" -o "${page%.md}.html"
        rm "$page"
    done
    cp "$here/manual.css" "$folder/docs/"
}

add_licences() {
    local source package packages=() name
    mkdir -p "$licences"/{texts,build}
    for source in "$prefix"/licences/*; do
        cp "$source/copyright" "$licences/${source##*/}.txt"
        packages+=("${source##*/}=$(<"$source/version")")
    done
    for package in "${ready_made[@]}"; do
        source=$(dpkg-query -W -f '${source:Package}=${source:Version}' "$package")
        cp "/usr/share/doc/$package/copyright" "$licences/${source%=*}.txt"
        packages+=("$source")
    done
    # Debian's notices name the long licences, and do not quote them.
    grep -ohP 'common-licenses/\K[\w.-]*\w' "$licences"/*.txt | sort -u | while read -r name; do
        cp "/usr/share/common-licenses/$name" "$licences/texts/$name.txt"
    done
    cp /usr/share/common-licenses/GPL-3 "$licences/texts/GPL-3.txt"
    mv "$folder"/docs/fonts/* "$licences/"
    rmdir "$folder/docs/fonts"
    cp -r "$here"/{qt-patches,libraries.sh,common.sh,toolchain.cmake} "$licences/build/"
    sed "s/@PACKAGES@/$(printf '    %s\\n' "${packages[@]}")/" "$here/sources.txt.in" | cat -s >"$licences/sources.txt"
}

make_installer() {
    # shellcheck disable=SC2016,SC1003 # the dollars are NSIS's, and the backslash is tr's
    find "$folder" -mindepth 1 -depth \( -type f -printf 'Delete "$INSTDIR/%P"\n' -o -printf 'RMDir "$INSTDIR/%P"\n' \) |
        tr / '\\' >"$stage/removals.nsh"
    makensis -V2 -WX "-DVERSION=$version" "-DFOLDER=$folder" "-DREMOVALS=$stage/removals.nsh" \
        "-DOUTPUT=$build/muster-$version-setup.exe" "$here/muster.nsi"
}

rm -rf "$stage" "$build"/muster-*-{setup.exe,windows.zip}
add_programs
make_manual_html
add_licences
sed "s/@VERSION@/$version/" "$here/read-me.txt.in" >"$folder/Read me.txt"
(cd "$stage" && zip -qr9 "$build/muster-$version-windows.zip" Muster)
make_installer
du -h "$build"/muster-*-{setup.exe,windows.zip}
