# shellcheck shell=bash
# Builds for Windows on Linux. Source it after packages.sh, call `need_windows_target`, and then
# `cargo_windows` in place of cargo.

WINDOWS=x86_64-pc-windows-gnu
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/lianliankan
with_own_std=()
own_std=()

# Where rustup cannot add the target, its standard library is built from conda-forge's sources.
need_windows_target() {
    need gcc-mingw-w64-x86-64-win32
    [[ -d $(rustc --print target-libdir --target $WINDOWS) ]] && return
    rustup target add $WINDOWS 2>/dev/null && return
    local version folder library object
    version=$(rustc --version | cut -d ' ' -f 2)
    folder=$TOOLS/rust-src-$version
    library=$folder/lib/rustlib/src/rust/library
    if [[ ! -e $folder/rsend.o ]]; then
        echo "Installing Rust's sources from conda-forge into $folder" >&2
        rm -rf "$folder"
        micromamba create --quiet --yes --no-deps --prefix "$folder" --channel conda-forge "rust-src=$version" >&2
        for object in rsbegin rsend; do
            RUSTC_BOOTSTRAP=1 rustc --target $WINDOWS --emit=obj --cfg bootstrap -O \
                "$library/rtstartup/$object.rs" -o "$folder/$object.o"
        done
    fi
    with_own_std=(env RUSTC_BOOTSTRAP=1 "__CARGO_TESTS_ONLY_SRC_ROOT=$library")
    own_std=("-Zbuild-std=std,panic_unwind" --config
        "target.$WINDOWS.rustflags=['-L', '$folder', '-C', 'link-arg=-B$folder']")
}

cargo_windows() {
    "${with_own_std[@]}" cargo "$1" --target $WINDOWS "${own_std[@]}" "${@:2}"
}

# Makes a Windows of the tests' own, which ends with the script.
need_wine() {
    need wine wine64
    export WINEPREFIX=$TOOLS/wine WINEDEBUG=-all LC_ALL=C.UTF-8 WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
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
