#!/usr/bin/env bash
# bash scripts/cpp/wine.sh PROGRAM [ARGUMENT...]: runs a Windows test program under Wine, in a prefix that lasts as long.
source scripts/common.sh

mkdir -p build
WINEPREFIX=$(mktemp -d "$PWD/build/wine.XXXXXX")
# Without the first two libraries Wine offers to download .NET and a browser, and the third writes desktop menus.
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export HOME=$WINEPREFIX/home TMPDIR=$WINEPREFIX/tmp
unset DISPLAY WAYLAND_DISPLAY

clean_up() {
    # It fails if the server has ended already.
    wineserver --kill || true
    wineserver --wait
    rm -rf "$WINEPREFIX"
}
trap clean_up EXIT

# Left to itself, Wine links a drive to /, and tools that follow links in the project's folder then walk the whole disk.
mkdir -p "$HOME" "$TMPDIR" "$WINEPREFIX"/{dosdevices,drive_c/tests}
ln -s ../drive_c "$WINEPREFIX/dosdevices/c:"
cp -R tests/data "$WINEPREFIX/drive_c/tests"
cp "$1" "$WINEPREFIX/drive_c/program.exe"
cd "$WINEPREFIX/drive_c"

wine wineboot --init >../setup.log 2>&1 || die "Wine could not be set up: $(<../setup.log)"
# A crash then ends the program, where it would wait for a click.
wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f >/dev/null
wine program.exe "${@:2}" </dev/null
