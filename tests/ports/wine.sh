# shellcheck shell=bash
# What the two checks of the Windows zip share.
# shellcheck source=tests/ports/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# needs_only FILE DLL...: it imports from no others.
needs_only() {
    local others
    others=$(x86_64-w64-mingw32-objdump -p "$1" | awk '/DLL Name/ { print tolower($3) }' |
        grep -vxF "$(printf '%s.dll\n' "${@:2}")") || true
    [[ -z $others ]] || fail "$1 needs more than Windows has: $others"
    passed "${1#"$work/"} needs only Windows's own DLLs"
}

# Starts a display of 1600 x 900 and a new Windows on it, which last as long as the script.
start_wine() {
    export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' LC_ALL=C.UTF-8
    Xvfb -displayfd 3 -screen 0 1600x900x24 -noreset -nolisten tcp 3>display 2>server.log &
    server=$!
    trap 'wineserver --kill || true; kill $server; rm -rf "$WINEPREFIX"' EXIT
    eventually "there is a display" grep -q . display
    DISPLAY=:$(<display)
    export DISPLAY
    mkdir "$WINEPREFIX"
    wineserver --persistent
    timeout 600 wineboot --init >wine.log 2>&1 </dev/null
}

# focus TITLE: gives that window the keys, and sets WINDOW, X, Y, WIDTH and HEIGHT. A search fails if any window goes
# meanwhile, so its one good answer is kept.
focus() {
    eventually "there is a window called $1" try_to_focus "$1"
}

try_to_focus() {
    local place
    place=$(xdotool search --onlyvisible --name "$1" getwindowgeometry --shell) && eval "$place" &&
        xdotool windowfocus "$WINDOW"
}
