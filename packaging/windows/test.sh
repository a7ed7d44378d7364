#!/usr/bin/env bash
# Tries the Windows build under Wine: the tests, then the portable zip, then the installer and an evening in the
# installed window. Each part has a new Wine, whose user's name, and so whose TEMP, is not ASCII.
# usage: test.sh [suite] [portable] [installed]   by default, all three
set -euo pipefail
# shellcheck source=packaging/windows/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=packaging/evening.sh
source "$root/packaging/evening.sh"

uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Muster'

# Wine needs wine64-preloader here. Without it, one start in some thousands ends at once and in silence, because
# Linux has put the heap at an address that Windows programs must have.
start_wine() {
    export USER=Zoë WINEDEBUG=-all
    # Wine is to fetch no add-ons, and to find none of the machine's printers.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' CUPS_SERVER=$HOME/no-cups
    export DBUS_SYSTEM_BUS_ADDRESS=unix:path=$HOME/no-bus DBUS_SESSION_BUS_ADDRESS=unix:path=$HOME/no-bus
    start_window_manager
    mkdir "$HOME/.wine"
    wineserver --persistent
    trap 'wineserver --kill; wineserver --wait' EXIT
    wine wineboot --init >/dev/null 2>&1
    # A new Wine 8 says that it is Windows 7, and a crash would wait in a dialog.
    wine winecfg -v win10 2>/dev/null
    wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f >/dev/null
}

# check WHAT COMMAND... ends the trial unless the command succeeds.
check() {
    "${@:2}" || { echo "Failed: $1" >&2 && exit 1; }
    echo "ok: $1"
}

fails() {
    ! "$@" >/dev/null 2>&1
}

# The programs of the folder in $programs, under the names that the evening calls.
muster-cli() {
    wine "$programs/muster-cli.exe" "$@"
}

try_suite() {
    local folders=("$prefix/bin" "$build/tests/tools" /usr/x86_64-w64-mingw32/lib
        "$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")")
    # Qt's offscreen platform has no fonts of its own on Windows.
    WINEPATH=$(printf 'Z:%s;' "${folders[@]//\//\\}") QT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu \
        ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error --progress
}

try_portable() {
    unzip -q "$build"/muster-*-windows.zip -d "Clé USB"
    programs="$HOME/Clé USB/Muster"
    check "the zip has the manual" test -s "$programs/docs/manual/first-campaign.html"
    check "the zip has Qt's licence" test -s "$programs/licences/texts/LGPL-3.txt"
    check "the zip has our patches" diff -r "$here/qt-patches" "$programs/licences/build/qt-patches"

    mkdir 戦役
    check "a path need not be ASCII" muster-cli sample valley-1862 戦役/Vallée.muster
    check "a path that starts with a slash is no option" \
        prints "Ashby's Cavalry" muster-cli standings "$HOME/戦役/Vallée.muster"
    check "a workbook is written through that TEMP" muster-cli export roster 戦役/Vallée.muster -o 戦役/Vallée.xlsx
    check "the workbook is whole" unzip -tq 戦役/Vallée.xlsx
    # Wine makes a console of the terminal that script gives it.
    # shellcheck disable=SC1112
    check "a console shows curly quotes and the minus sign" prints '“−1”' \
        script -qc "wine '$programs/muster-cli.exe' history 戦役/Vallée.muster −1" /dev/null
}

try_installed() {
    local profile=$HOME/.wine/drive_c/users/$USER
    local shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Muster.lnk"
    local older=$HOME/.wine/drive_c/Older setup=("$build"/muster-*-setup.exe)
    programs=$profile/AppData/Local/Programs/Muster

    check "it installs" wine "${setup[0]}" /S '/D=C:\Older'
    programs=$older muster-cli sample valley-1862 "$older/kept.muster"
    # A file stands where the installer would unpack.
    mkdir "$older/../Blocked" && touch "$older/../Blocked/muster-unfinished"
    check "it stops at a folder that it cannot write" fails wine "${setup[0]}" /S '/D=C:\Blocked'
    check "the older version is then left" test -s "$older/muster.exe"
    check "it installs over an older version" wine "${setup[0]}" /S "/D=$(wine winepath -w "$programs")"
    check "of the older version, only a campaign is left" test "$(ls "$older")" = kept.muster
    check "the Start menu has it" test -s "$shortcut"

    local campaign=$programs/Vallée.muster
    muster-cli sample valley-1862 "$campaign"
    # Windows looks for a file type among the user's and the machine's, but Wine only among the machine's.
    wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
    # As a double click does.
    wine start /wait "$(wine winepath -w "$campaign")" &
    local window=$!
    wait_for "Valley 1862"
    check "it is not replaced while it runs" fails wine "${setup[0]}" /S
    play_evening "$campaign"
    check "the window closes cleanly after an evening" wait "$window"

    wine "$programs/uninstall.exe" /S
    check "it uninstalls" eventually fails wine reg query "$uninstall_key"
    check "the file type is gone" fails wine reg query 'HKCU\Software\Classes\.muster'
    check "the Start menu's entry is gone" test ! -e "$shortcut"
    check "the programs are gone" test -z "$(find "$programs" -name '*.exe' -o -name '*.dll' -o -name '*.html')"
    check "the campaign is left" test -s "$campaign"
}

if [[ ${1:-} == --on-display ]]; then
    prefix=$3
    start_wine
    "try_$2"
    exit
fi

(($#)) || set -- suite portable installed
for part in "$@"; do
    with_display /usr/bin "$here/test.sh" --on-display "$part" "$prefix"
    echo "Under Wine, the $part trial passed."
done
