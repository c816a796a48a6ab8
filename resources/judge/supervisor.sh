#!/bin/sh
# Runs its arguments once for every line that arrives on descriptor 3, so that one sandbox serves many tests. The
# line's words are further arguments. Each answer is the exit status, then "clean" if the run left no process and no
# file behind, or else "used". A line before that, the shell's own remark, tells a signal from a status over 128.
exec 4>&2 2>&3
while read -r numbers <&3; do
    # shellcheck disable=SC2086
    (exec "$@" $numbers 2>&4 3>&- 4>&-)
    status=$?
    state=clean
    if kill -0 -1 2>/dev/null; then
        state=used
    fi
    for entry in ./* ./.[!.]* ./..?*; do
        if [ -e "$entry" ] || [ -L "$entry" ]; then
            state=used
        fi
    done
    echo "$status $state" >&3
done
