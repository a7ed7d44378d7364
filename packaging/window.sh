# shellcheck shell=bash
# Driving the real window on a virtual display. Source this file.

# with_display PROGRAMS COMMAND... runs the command as a new user would: with an empty home folder, whose
# name is not ASCII, and with the folder PROGRAMS first on the PATH.
with_display() {
    local home status=0
    home=$(mktemp -d "${TMPDIR:-/tmp}/zoë-XXXX")
    (cd "$home" && env -i "PATH=$1:/usr/bin:/bin" "HOME=$home" "XDG_RUNTIME_DIR=$home" LANG=C.UTF-8 \
        xvfb-run --auto-servernum --server-args="-screen 0 1366x768x24" "${@:2}") || status=$?
    rm -rf "$home"
    return $status
}

# Polls, since a window takes its own time.
eventually() {
    local tries
    for ((tries = 0; tries < 300; tries++)); do
        "$@" >/dev/null 2>&1 && return 0
        sleep 0.2
    done
    echo "Timed out: $*" >&2
    return 1
}

# prints TEXT COMMAND... succeeds if the command's output holds the text.
prints() {
    [[ $("${@:2}") == *"$1"* ]]
}

start_window_manager() {
    openbox >/dev/null 2>&1 &
    eventually xdotool get_desktop
}

# Waits until a window with this text in its title has the keyboard.
wait_for() {
    eventually prints "$1" xdotool getactivewindow getwindowname
    sleep 0.5
}
