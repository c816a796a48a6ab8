# shellcheck shell=bash
# Bash completion for reckon. Commands and options come from the program's own --help.

_reckon_subcommands() {
    "$@" --help 2>/dev/null | sed -nE '/^(Subcommands|SUBCOMMANDS):/,/^$/s/^  ([a-z]+)( .*)?$/\1/p'
}

_reckon() {
    local current=${COMP_WORDS[COMP_CWORD]} command=("${COMP_WORDS[0]}") word choices
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if _reckon_subcommands "${command[@]}" | grep -qxF -- "$word"; then
            command+=("$word")
        fi
    done

    if [[ $current == -* ]]; then
        choices=$("${command[@]}" --help 2>/dev/null | grep -E '^ +-' | grep -oE -- '--[a-z][a-z0-9-]*' | sort -u)
    elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == judge ]]; then
        choices="blackjack change vectors check mate makechange $(_reckon_subcommands "${command[@]}")"
    elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == grade ]]; then
        choices="cards-and-coins vectors-and-chess"
    elif [[ ${COMP_WORDS[COMP_CWORD - 1]} != -* ]]; then
        choices=$(_reckon_subcommands "${command[@]}")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}

complete -o default -F _reckon reckon
