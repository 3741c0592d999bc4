# shellcheck shell=bash
# A cross build compiles its dependencies itself. CMake fetches each at its pinned commit, but on Debian 12
# they come from Debian's signed source packages, so that a package mirror is the only network needed.
# SOUTHPAW_SOURCES=upstream asks for the pinned commits there too.

# shellcheck source=scripts/lib/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/build.sh"

# private_apt FOLDER RELEASE TYPE ARCHITECTURE ARGUMENT...
# apt-get on a Debian release's main archive, with all its state in FOLDER: it needs no root and leaves the system alone.
private_apt() {
    local folder=$1 release=$2 type=$3 architecture=$4 archive
    shift 4
    # shellcheck disable=SC2016 # apt expands these itself
    archive=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(COMPONENT) $(REPO_URI)' |
        awk '$1 ~ /^(bookworm|trixie)$/ && $2 == "main" && !found++ { print $3 }')
    mkdir -p "$folder/lists/partial" "$folder/archives/partial"
    touch "$folder/status"
    echo "$type [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $archive $release main" >"$folder/sources.list"
    apt-get -qq -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$folder/lists" -o Dir::State::status="$folder/status" -o Dir::Cache="$folder" \
        -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" -o Acquire::Retries=5 \
        -o Acquire::Languages=none -o APT::Update::Error-Mode=any -o APT::Sandbox::User="$(id -un)" "$@"
}

# download_sources FOLDER RELEASE PACKAGE...
download_sources() {
    local apt=(private_apt "$1" "$2" deb-src amd64)
    "${apt[@]}" update
    (cd "$1" && "${apt[@]}" source --download-only "${@:3}")
}

# debian_sources FOLDER
# Unpacks the sources once, and writes FOLDER/sources.cmake for `cmake -C`.
debian_sources() {
    local folder=$1 name
    [[ -f $folder/sources.cmake ]] && return
    rm -rf "$folder"
    download_sources "$folder/apt" bookworm assimp cjson glfw3 imgui zlib
    for name in assimp cjson glfw3 imgui zlib; do
        dpkg-source -q --no-check -x "$folder/apt/$name"_*.dsc "$folder/$name"
    done
    download_sources "$folder/apt-13" trixie cgif lua5.4
    dpkg-source -q --no-check -x "$folder"/apt-13/cgif_*.dsc "$folder/cgif"
    dpkg-source -q --no-check --skip-patches -x "$folder"/apt-13/lua5.4_*.dsc "$folder/lua5.4"
    ln -s lua5.4/src "$folder/lua"

    # Headers are copied, so that /usr/include never enters a cross build.
    mkdir -p "$folder/cglm/include" "$folder/assimp/contrib/utf8cpp/source"
    cp -r /usr/include/cglm "$folder/cglm/include"
    cp -r /usr/include/stb "$folder"
    cp -rL /usr/include/utf8* "$folder/assimp/contrib/utf8cpp/source"
    for name in assimp cgif cglm cjson glfw3 imgui lua stb zlib; do
        echo "set(FETCHCONTENT_SOURCE_DIR_${name^^} \"$folder/$name\" CACHE PATH \"\")"
    done >"$folder/sources.cmake"
}

# require_cross_tools PROGRAM PACKAGE...: installs the packages with apt, and without it at least looks for the program.
require_cross_tools() {
    local program=$1
    shift
    if command -v apt-get >/dev/null; then
        require_build_packages git python3 libutfcpp-dev "$@"
    elif ! command -v "$program" >/dev/null; then
        echo "$program is missing. Install your system's counterpart of Debian's $1, then run this again." >&2
        exit 2
    fi
}

# cross_configure FOLDER CMAKE-OPTION...
cross_configure() {
    [[ ! -f $1/build.ninja ]] || return 0
    if [[ ${SOUTHPAW_SOURCES-} != upstream ]] && grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then
        debian_sources "$root/build/sources" >&2
        set -- "$@" -C "$root/build/sources/sources.cmake"
    fi
    configure "$@" -DSOUTHPAW_TESTS=OFF
}
