# shellcheck shell=bash
# The compiler and the libraries for Windows, fetched or built once and kept in a cache.

export RECKONER_WINDOWS_CACHE=${RECKONER_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/reckoner-windows}
cache=$RECKONER_WINDOWS_CACHE
export PATH=$PATH:$cache/tools/bin

# once NAME COMMAND...: runs a step, unless the cache says that it has been completed.
once() {
    local name=$1
    shift
    [[ ! -f $cache/done/$name ]] || return 0
    echo "Preparing $name in $cache"
    "$@"
    mkdir -p "$cache/done"
    touch "$cache/done/$name"
}

# from_conda_forge FOLDER [options] PACKAGE...
from_conda_forge() {
    micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$cache/$1" "${@:2}"
}

# Debian 13's sources, from the mirror that this system uses, with lists that leave the system's own alone.
from_debian_source() (
    local mirror options
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    mkdir -p "$cache/apt/lists/partial" "$cache/sources"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$cache/apt/sources.list"
    options=(-qq -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt")
    cd "$cache/sources" || exit
    apt-get "${options[@]}" update
    apt-get "${options[@]}" source "$@" >/dev/null
)

# cross_build SOURCE_PACKAGE [cmake options]. A build that was interrupted goes on where it stopped.
cross_build() {
    local work=$cache/work/$1 flags='-O1 -DNDEBUG --param=ggc-min-heapsize=1048576'
    cmake --log-level=WARNING -Wno-dev -G Ninja -S "$cache/sources/$1"-[0-9]*/ -B "$work" \
        --toolchain "$PWD/packaging/windows/toolchain.cmake" --install-prefix "$cache/built" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="$flags" -DCMAKE_CXX_FLAGS_RELEASE="$flags" "${@:2}"
    cmake --build "$work" --parallel "$(nproc)"
    cmake --install "$work" >/dev/null
    rm -rf "$work"
}

build_sqlite() (
    mkdir -p "$cache/work/sqlite3" "$cache"/built/{include,lib}
    cd "$cache/work/sqlite3" || exit
    sh "$cache"/sources/sqlite3-[0-9]*/configure --disable-tcl --quiet
    make --silent sqlite3.c >/dev/null
    x86_64-w64-mingw32-gcc -O1 -DSQLITE_ENABLE_COLUMN_METADATA -c sqlite3.c
    x86_64-w64-mingw32-ar rcs "$cache/built/lib/libsqlite3.a" sqlite3.o
    cp sqlite3.h "$cache/built/include"
)

build_gmp() (
    local source=("$cache"/sources/gmp-[0-9]*/)
    mkdir -p "$cache/work/gmp" "${source[0]}/doc"
    echo 'all install:' >"${source[0]}/doc/Makefile.in" # Debian leaves the manual out.
    cd "$cache/work/gmp" || exit
    "${source[0]}/configure" --quiet --host=x86_64-w64-mingw32 --prefix="$cache/built" --enable-cxx --enable-shared \
        --disable-static CFLAGS=-O2 CXXFLAGS=-O1
    make --silent --jobs "$(nproc)" install >/dev/null
)

build_zlib() {
    local source=("$cache"/sources/zlib-[0-9]*/)
    mkdir -p "${source[0]}/win32"
    echo 'STRINGTABLE { 1 "zlib" }' >"${source[0]}/win32/zlib1.rc" # Debian leaves the real one out.
    cross_build zlib -DZLIB_BUILD_EXAMPLES=OFF
}

# These are the same for every system.
copy_header_libraries() {
    mkdir -p "$cache"/built/{include,share/cmake}
    cp -r /usr/include/{tl,nlohmann,CLI} "$cache/built/include"
    cp -r /usr/share/cmake/{tl-expected,nlohmann_json,CLI11} "$cache/built/share/cmake"
}

build_libraries() {
    local shared=-DBUILD_SHARED_LIBS=ON together=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
    once headers copy_header_libraries
    once fmt cross_build fmtlib -DFMT_TEST=OFF -DFMT_DOC=OFF
    once yaml cross_build yaml-cpp $shared "${together[@]}" -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}=OFF
    once cmark cross_build cmark -DCMARK_{TESTS,STATIC}=OFF
    once zlib build_zlib
    once zip cross_build libzip -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF -DENABLE_{BZIP2,LZMA,ZSTD}=OFF
    once icu cross_build icu -S packaging/windows/icu
    once gmp build_gmp
    once rapidcheck cross_build rapidcheck "${together[@]}"
}

prepare_windows_cache() {
    [[ -f $cache/done/host-qt ]] || command -v micromamba >/dev/null || {
        echo "The compiler for Windows comes from conda-forge, by way of micromamba, which is not installed." >&2
        return 1
    }
    # Debian 12's mingw cannot compile Qt. The host's Qt must be of the version that Debian 13 has the source of.
    once tools from_conda_forge tools gxx_win-64=14
    once host-qt from_conda_forge host-qt qt6-main=6.8.2
    once sources from_debian_source qt6-base qt6-svg sqlite3 gmp fmtlib yaml-cpp icu zlib libzip cmark rapidcheck
    once sqlite build_sqlite
    once qt-base cross_build qt6-base -C packaging/windows/qt-options.cmake
    once qt-svg cross_build qt6-svg -C packaging/windows/qt-options.cmake
    build_libraries
}

# collect_windows_licences FOLDER
collect_windows_licences() {
    local source package
    mkdir -p "$1"
    for source in "$cache"/sources/*/debian; do
        package=$(dpkg-parsechangelog -l "$source/changelog" -S Source)
        [[ $package != rapidcheck ]] || continue # Only the tests use it.
        cp "$source/copyright" "$1/$package.txt"
        echo "source package $package $(dpkg-parsechangelog -l "$source/changelog" -S Version)" >>"$1/SOURCES"
    done
    for package in libcli11-dev nlohmann-json3-dev libexpected-dev libstdc++6; do
        cp -L "/usr/share/doc/$package/copyright" "$1/$package.txt"
    done
    cp -rL /usr/share/common-licenses "$1"
}
