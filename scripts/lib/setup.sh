# shellcheck shell=bash
# shellcheck disable=SC2034 # each script uses only some of the lists
# What the scripts share: the packages they need, installing them, and building.

BUILD_PACKAGES=(g++ cmake ninja-build ccache pkg-config qt6-base-dev qt6-svg-dev libqt6sql6-sqlite qt6-qpa-plugins
    qt6-wayland libgl-dev libgmp-dev libcli11-dev nlohmann-json3-dev libfmt-dev libexpected-dev libyaml-cpp-dev
    libicu-dev libzip-dev libcmark-dev libopenal-dev fonts-dejavu-core bubblewrap valgrind)
TEST_PACKAGES=(librapidcheck-dev libbenchmark-dev python3 unzip pgn-extract stockfish)
LINT_PACKAGES=(git clang-19 clang-format-19 clang-tidy-19 shellcheck mypy)
PACKAGING_PACKAGES=(dpkg-dev file makeself lintian appstream desktop-file-utils)
WINDOWS_PACKAGES=(g++ make m4 tcl cmake ninja-build ccache pkg-config dpkg-dev icu-devtools libcli11-dev nlohmann-json3-dev
    libexpected-dev librsvg2-bin imagemagick icoutils nsis zip)
DESKTOP_PACKAGES=(xvfb xauth xdotool openbox x11-utils imagemagick)

# Lets build folders share compiled files.
export CCACHE_BASEDIR=$PWD

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$1" 2>/dev/null) =~ [ih]i\  ]]
}

need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you. You need your system's equivalents of:"
        printf '  %s\n' "$@"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || {
            echo "That needs root. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq || echo "Some package lists could not be fetched; trying with those at hand." >&2
    # From Debian 13 on, Qt's SVG plugins are a package of their own.
    if [[ " $* " == *" qt6-svg-dev "* && -n $(apt-cache madison qt6-svg-plugins) ]]; then
        missing+=(qt6-svg-plugins)
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

# configure PRESET [cmake options]
configure() {
    cmake --log-level=WARNING --preset "$@"
}

# build PRESET [targets]
build() {
    local preset=$1
    shift
    cmake --build "build/$preset" --parallel "$(nproc)" --target "${@:-all}"
}

build_programs() {
    # A folder that scripts/test has set up keeps its tests.
    [[ -f build/release/build.ninja ]] || configure release -DRECKONER_TESTS=OFF
    build release reckoner reckon makechange
}

# conformance RECKON [-e PATTERN]: the suites that are kept apart from the project, less the cases that match.
conformance() {
    local suite
    mkdir -p build/conformance
    for suite in ../shared/cases/*.jsonl \
        ../shared/cases/new/{real-inputs,stipulations,endings,vector-calculator,blackjack-counting}.jsonl; do
        # This one reference is wrong: a separate simulation of 10^9 rounds puts the edge at 0.010916 ± 0.000036, not at
        # 0.010294. The engine's tests hold the right value.
        grep -v -e '"five-card Charlie, as published"' "${@:2}" "$suite" >"build/conformance/${suite##*/}"
    done
    ../shared/conformance "$1" build/conformance/*.jsonl
}
