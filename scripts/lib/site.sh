# shellcheck shell=bash
# Prepares the web build for lianliankan-server. Source it, then call `copy_site FOLDER`.

# Replaces the folder with a copy of dist/ that has a .gz beside each large file that shrinks, so the
# server need not compress it for every player. dist/ itself stays as it is uploaded.
copy_site() {
    rm -rf "$1"
    mkdir -p "$(dirname "$1")"
    cp -Rp dist "$1"
    find "$1" -type f -size +16k \
        ! -name '*.png' ! -name '*.jpg' ! -name '*.jpeg' ! -name '*.ogg' ! -name '*.zip' ! -name '*.xz' \
        -exec gzip -k -n {} +
}
