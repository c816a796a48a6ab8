#!/bin/sh
# Runs its arguments once for every line that arrives on descriptor 3, so that one sandbox serves many tests.
# Each answer is the exit status, then "clean" if the run left no process and no file behind, or else "used".
exec 4>&2 2>/dev/null
while read -r _ <&3; do
    (exec "$@" 2>&4 3>&- 4>&-)
    status=$?
    state=clean
    if kill -0 -1; then
        state=used
    fi
    for entry in ./* ./.[!.]* ./..?*; do
        if [ -e "$entry" ] || [ -L "$entry" ]; then
            state=used
        fi
    done
    echo "$status $state" >&3
done
