# shellcheck shell=bash
# A walk through every tab of an open window. The pictures go to build/checks, under the name in $system.

system=
mkdir -p build/checks

see() {
    local picture=build/checks/$system-$1.png
    # A busy machine may not have painted yet.
    for _ in 1 2 3; do
        photograph "$picture"
        (expect_in_picture "$picture" "$2") 2>/dev/null && return
    done
    expect_in_picture "$picture" "$2"
}

play_every_tab() {
    settle
    see buy-in 'How much money'
    enter_text 85
    press Return
    sleep 2
    press s
    sleep 4
    see blackjack 'You (win|lose) [$]5|\bTie\b'
    see blackjack 'Bankroll.*[$](80|85|90)'
    press ctrl+2
    enter_text 32
    see change '4 coins'
    press ctrl+3
    enter_text '-1 3'
    see vectors 'dot product is zero'
    press ctrl+4
    drag 590 197 50 600
    see chess-off 'Not in check'
    drag 114 246 590 197
    see chess-mate 'Checkmate'
    press ctrl+5
    see judge 'Find the bug'
}
