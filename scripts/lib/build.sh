# shellcheck shell=bash
# Configures and builds, keeping standard output for whatever is run afterwards. The other scripts source this.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# configure FOLDER [CMAKE OPTION...]: says nothing unless it fails.
configure() {
    local folder=$1 output
    shift
    output=$(cmake -S "$root" -B "$folder" -G Ninja "$@" 2>&1) || {
        echo "$output" >&2
        exit 2
    }
}

# build FOLDER [TARGET...]
build() {
    local folder=$1
    shift
    ninja -C "$folder" "$@" </dev/null >&2 || exit 2
}

# What the browser tests and the type checker of JavaScript need.
require_node_modules() {
    command -v npm >/dev/null || require_packages npm
    npm ci --prefix "$root/tests/ports/browser" --no-audit --no-fund --ignore-scripts --loglevel=error
}

# use_mesa DRIVER: from now on OpenGL is that software driver of Mesa's, even where NVIDIA's is installed. A Mac
# has no Mesa, and ignores these.
use_mesa() {
    export LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=$1 __GLX_VENDOR_LIBRARY_NAME=mesa \
        __EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json
}
