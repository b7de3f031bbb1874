# shellcheck shell=bash
# Builds for Windows on Linux, and runs what was built. Source it after packages.sh.

WINDOWS=x86_64-pc-windows-gnu

need_windows_target() {
    need gcc-mingw-w64-x86-64-win32
    [[ -d $(rustc --print target-libdir --target $WINDOWS) ]] || rustup target add $WINDOWS
}

# Makes a Windows of the tests' own, which ends with the script.
need_wine() {
    need wine wine64
    export WINEPREFIX=${XDG_CACHE_HOME:-$HOME/.cache}/lianliankan/wine
    export WINEDEBUG=-all LC_ALL=C.UTF-8 WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
    trap 'wineserver --kill || true' EXIT
    local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll setting
    [[ -e $WINEPREFIX/complete ]] && return
    DISPLAY='' wineboot --init
    # The engine panics on the display mode that these report under Xvfb.
    for setting in UseXRandR UseXVidMode; do
        wine reg add 'HKCU\Software\Wine\X11 Driver' /v $setting /d N /f >/dev/null
    done
    # Wine 8 lacks this part of Windows, from which Rust takes random numbers.
    [[ -e $random ]] || x86_64-w64-mingw32-gcc -shared -x c - -o "$random" -ladvapi32 <<'C'
unsigned char SystemFunction036(void *buffer, unsigned long length);
__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long length) {
    return SystemFunction036(buffer, length);
}
C
    wineserver --wait
    touch "$WINEPREFIX/complete"
}
