# shellcheck shell=bash
# Installs the system packages that a script lacks. Source it, then call `need PACKAGE...`.

# shellcheck disable=SC2034
BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libfontconfig-dev)
# shellcheck disable=SC2034
RUN_PACKAGES=(libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)

need() {
    if ! command -v cargo >/dev/null; then
        echo "This needs Rust: https://rustup.rs" >&2
        exit 1
    fi
    [ "$(uname -s)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's counterparts of these Debian packages: $*" >&2
        return 0
    fi
    local missing=() package as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    [ "${#missing[@]}" -gt 0 ] || return 0
    echo "Installing system packages with apt-get: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
