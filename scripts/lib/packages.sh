# shellcheck shell=bash
# The packages that Southpaw needs, and how to get those that are missing. The other scripts source this.

build_packages=(build-essential cmake ninja-build pkg-config python3-glad libglfw3-dev libcglm-dev libstb-dev
    libcgif-dev libcjson-dev libassimp-dev liblua5.4-dev zlib1g-dev libimgui-dev libegl-dev libegl-mesa0
    libgl1-mesa-dri libfontconfig-dev fonts-dejavu-core)
# shellcheck disable=SC2034 # read by the scripts that source this
test_packages=(libcmocka-dev clang glslang-tools xvfb xauth xdotool xclip imagemagick x11-xkb-utils
    fontconfig fonts-wqy-microhei fonts-tlwg-loma-otf)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# require_packages NAME...: installs those of Debian's packages that are missing, after naming them.
require_packages() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing with apt: ${missing[*]}" >&2
    if ! { as_root apt-get update -qq &&
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"; } </dev/null >&2; then
        echo "Could not install those packages. Install them as root, then run this again." >&2
        exit 2
    fi
}

# version_of COMMAND PACKAGE: that of the command if it is there, and otherwise of the package that apt would install.
version_of() {
    if command -v "$1" >/dev/null; then "$1" --version; else LC_ALL=C apt-cache policy "$2" | grep Candidate; fi 2>/dev/null |
        grep -oE '[0-9]+\.[0-9]+(\.[0-9]+)*' | head -n 1 || true
}

# refuse_older NAME LEAST VERSION: an unknown version passes, and is left to CMake.
refuse_older() {
    [[ -n $3 && $(printf '%s\n' "$2" "$3" | sort -V | head -n 1) != "$2" ]] || return 0
    echo "Southpaw needs $1 $2 or later, and this system's is $3, so nothing was installed. Build it on Debian 12," \
        "Ubuntu 24.04 or later, or use the web page of a release, which needs no building." >&2
    exit 2
}

check_versions() {
    local compiler=${CC:-cc}
    if ! command -v cmake >/dev/null && [[ -z $(version_of cmake cmake) ]]; then
        as_root apt-get update -qq </dev/null >&2 || true # a new system has no lists to look in
    fi
    refuse_older CMake 3.24 "$(version_of cmake cmake)"
    [[ $("$compiler" --version 2>/dev/null) == *clang* ]] || refuse_older GCC 12 "$(version_of "$compiler" gcc)"
}

# Without apt, nothing is installed. CMake fetches cgif, cglm, cgltf, RPly, stb, cJSON, Lua, glad, Dear ImGui and the fonts by itself.
advise_packages() {
    local tool lacking=false
    for tool in cc c++ cmake ninja pkg-config git python3; do
        command -v "$tool" >/dev/null || lacking=true
    done
    $lacking || pkg-config --exists glfw3 assimp || lacking=true
    $lacking || return 0
    cat >&2 <<'END'
Some of what Southpaw needs is missing. Install it, then run this again.
  macOS:   xcode-select --install; brew install cmake ninja pkgconf glfw assimp cmocka pipx; pipx install glad2
  Fedora:  sudo dnf install gcc-c++ cmake ninja-build pkgconf git python3-jinja2 glfw-devel assimp-devel fontconfig-devel libglvnd-devel libcmocka-devel
  Arch:    sudo pacman -S base-devel cmake ninja git python-jinja glfw assimp fontconfig libglvnd cmocka
END
    exit 2
}

# require_build_packages [MORE...]: what the build needs, and with apt those too.
require_build_packages() {
    if command -v apt-get >/dev/null; then
        check_versions
        require_packages "${build_packages[@]}" "$@"
    else
        advise_packages
    fi
}
