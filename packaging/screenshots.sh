#!/usr/bin/env bash
# Makes the pictures in docs/images by playing the samples in the real window, at 1366 by 768.
# usage: packaging/screenshots.sh [FOLDER OF THE PROGRAMS, by default build/bin]
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/window.sh
source "$root/packaging/window.sh"

# keep NAME stores the picture on its input. The manual is built into the program, so a palette keeps it small.
keep() {
    convert - +dither -colors 255 -strip -define png:compression-level=9 "PNG8:$root/docs/images/$1.png"
}

# Saves the window that has the keyboard, once it has had time to draw.
shoot() {
    sleep 1.5
    import -window "$(xdotool getactivewindow)" png:- | keep "$1"
}

# Saves the whole screen, for a dialog that belongs with the window behind it.
shoot_screen() {
    sleep 1.5
    import -window root png:- | keep "$1"
}

# cancel TITLE gives up a dialog. One that has been typed in needs telling twice.
cancel() {
    xdotool key Escape sleep 0.5
    if prints "$1" xdotool getactivewindow getwindowname; then
        xdotool key Escape
    fi
}

# shoot_dialog TITLE NAME waits for a dialog of the campaign, saves it, and cancels it.
shoot_dialog() {
    wait_for "$1"
    shoot "$2"
    cancel "$1"
    wait_for Kernstown
}

# shoot_page NAME NUMBER COMMAND OPTION... saves that page of the command's PDF, with an edge to the paper.
shoot_page() {
    muster-cli "$3" "$campaign" -o page.pdf "${@:4}" >/dev/null
    pdftoppm -png -singlefile -f "$2" -r 90 page.pdf | convert - -bordercolor gray60 -border 1 png:- | keep "$1"
}

# Turns to a tab by its letter in the View menu.
turn_to() {
    xdotool key alt+v "$1"
}

go_to() {
    xdotool key ctrl+f
    xdotool type "$1"$'\r'
    xdotool key ctrl+f Escape
}

show_the_tabs() {
    turn_to d
    shoot today
    turn_to j
    shoot journal
    turn_to r
    go_to "4th virginia"
    shoot roster
    go_to "garnett's brigade"
    shoot window
    turn_to s
    go_to "27th virginia"
    shoot scores
    turn_to o
    go_to "ronald"
    shoot officers
}

# show_to KEY... chooses a reader from the list in the band, which opens only at a click.
show_to() {
    xdotool mousemove 1080 96 click 1 sleep 0.5 key Home "$@" Return sleep 1 mousemove 683 0
}

show_a_player() {
    turn_to r
    show_to Down Down
    shoot shown-to
    show_to
}

show_the_dialogs() {
    turn_to r
    go_to "4th virginia"
    xdotool key ctrl+l
    shoot_dialog Record record
    go_to "garnett's brigade"
    xdotool key ctrl+h
    wait_for "What happened"
    xdotool type 3
    shoot_dialog "What happened" happened

    xdotool key F7
    wait_for "Results of an action"
    xdotool type $'Sandy Ridge\r'
    shoot_dialog "Results of an action" results

    xdotool key alt+r c sleep 0.5 key a
    wait_for "Add a column"
    xdotool type $'Rations\tcou\t4'
    shoot_dialog "Add a column" column

    xdotool key ctrl+p
    shoot_dialog Print print
    xdotool key ctrl+shift+e
    shoot_dialog Export export
    xdotool key ctrl+shift+r
    shoot_dialog Rules rules-editor

    cat >reinforcements.csv <<'TABLE'
Side,Brigade,Regiment,Arm,Men,Quality,Colonel,Flags
Union,Gordon's Brigade,2nd Massachusetts,Inf,640,Regular,Col. Gordon,2
Union,Gordon's Brigade,3rd Wisconsin,Inf,580,Fair,Col. Ruger,2
Union,Gordon's Brigade,27th Indiana,Inf,610,Green,Col. Colgrove,2
Union,Gordon's Brigade,"Battery M, 1st New York",Art,120,Trained,Capt. Cothran,1
,,Total,,1950,,,
TABLE
    xdotool key ctrl+i
    wait_for "Import a roster"
    xdotool type $'~/reinforcements.csv\r'
    sleep 2
    shoot_dialog Import import
}

run_the_evening() {
    xdotool key F6
    shoot_dialog upgrades upgrade
    muster-cli upgrade "$campaign" >/dev/null
    sleep 2
    xdotool key F5
    wait_for Reports
    shoot_dialog Reports report
    shoot_page history 4 report --history
    muster-cli upgrade "$campaign" >/dev/null
    muster-cli upgrade "$campaign" >/dev/null
    xdotool key alt+f b
    shoot_dialog Restore restore
}

umpire_the_game() {
    turn_to l
    # The button "Prepare the game".
    xdotool mousemove 520 173 click 1 mousemove 683 0
    wait_for Prepare
    shoot prepare
    cancel Prepare
    wait_for Plancenoit
    xdotool key ctrl+r
    wait_for Roll
    xdotool type $'square f7 5\rcharge p13 f6 3 2 2\rcharge f17 p14 5 2\rf2 p2 5 2\rp2 1\r'
    xdotool key Up Up Return
    wait_for Correct
    xdotool key BackSpace BackSpace BackSpace
    xdotool type '1 6'
    shoot correct
    cancel Correct
    wait_for Roll
    xdotool type $'f1 lost 40 p11 wall 2 5\r'
    shoot_screen battle
    xdotool key Escape
    wait_for Plancenoit
    xdotool key F9
    eventually xdotool search --onlyvisible --name "Table screen" windowactivate --sync
    shoot table
}

play() {
    campaign="$HOME/Documents/Muster/Kernstown 1862 (sample).muster"
    start_window_manager
    muster &
    wait_for Muster
    shoot welcome
    xdotool key alt+k
    wait_for Kernstown
    shoot_page sheet 1 print --side Confederate
    shoot_page reference 1 print --what reference
    show_the_tabs
    show_a_player
    show_the_dialogs
    run_the_evening
    xdotool key ctrl+w sleep 1 key alt+p
    wait_for Plancenoit
    umpire_the_game
    kill $!
}

if [[ ${1:-} == --play ]]; then
    play
else
    "$root/packaging/bootstrap.sh" install check screenshots
    with_display "$(realpath "${1:-$root/build/bin}")" "$root/packaging/screenshots.sh" --play
fi
