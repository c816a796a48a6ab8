# shellcheck shell=bash
# A private X desktop, and a person's hands and eyes on it. Coordinates are within Reckoner's window.

scratch=$(mktemp -d)
started=()
app=
window=

stop_everything() {
    kill "${started[@]}" ${app:+"$app"} 2>/dev/null || true
    wait 2>/dev/null || true
    rm -rf "$scratch"
}
trap stop_everything EXIT

die() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# start_desktop WIDTHxHEIGHT
start_desktop() {
    mkfifo "$scratch/display"
    Xvfb -displayfd 3 -screen 0 "$1x24" -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    started+=($!)
    DISPLAY=:$(head -n 1 "$scratch/display")
    export DISPLAY XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config XDG_RUNTIME_DIR=$scratch LANG=C.UTF-8
    unset WAYLAND_DISPLAY QT_QPA_PLATFORM
    openbox >/dev/null 2>&1 &
    started+=($!)
    until xprop -root _NET_SUPPORTING_WM_CHECK | grep -q 'window id'; do sleep 0.1; done
}

# open_window COMMAND...
open_window() {
    "$@" &
    app=$!
    local tries=0
    until window=$(xdotool search --onlyvisible --name '^Reckoner$' 2>/dev/null); do
        if ! kill -0 "$app" || ((++tries > 1200)); then die "no window came from: $*"; fi
        sleep 0.05
    done
    xdotool windowactivate --sync "$window"
}

close_window() {
    xdotool key ctrl+q
    wait "$app" || die "Reckoner ended with status $?"
    app=
}

settle() {
    sleep 0.7
}

press() {
    xdotool key --delay 120 "$@"
    settle
}

# Replaces what is in the focused field.
enter_text() {
    xdotool key ctrl+a type -- "$1"
    settle
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" click 1
    settle
}

# drag FROM_X FROM_Y TO_X TO_Y
drag() {
    xdotool mousemove --window "$window" "$1" "$2" mousedown 1 sleep 0.1 \
        mousemove --window "$window" $((($1 + $3) / 2)) $((($2 + $4) / 2)) sleep 0.1 \
        mousemove --window "$window" "$3" "$4" sleep 0.1 mouseup 1
    settle
}

photograph() {
    import -silent -window "$window" "$1"
}

# words_in FILE [convert options]
words_in() {
    convert "$1" -colorspace gray -resize 250% "${@:2}" png:- |
        OMP_THREAD_LIMIT=1 tesseract - - --psm 11 2>/dev/null | tr '\n' ' '
}

# expect_in_picture FILE PATTERN: the words must be legible, which boxes from a missing font are not.
expect_in_picture() {
    # Light words on the felt are read reliably only once they are dark on white.
    grep -qiE -- "$2" <<<"$(words_in "$1")" || grep -qiE -- "$2" <<<"$(words_in "$1" -threshold 60% -negate)" ||
        die "$1 does not show /$2/"
}
