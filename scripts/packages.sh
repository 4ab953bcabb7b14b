# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: the Debian packages that each job needs, and the means to install them.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

build_packages=(cmake fonts-play g++ ninja-build pkgconf libasound2-dev libenet-dev libgl-dev libminiupnpc-dev libgstreamer1.0-dev libqt6opengl6-dev libsdl2-dev libsimpleini-dev libsodium-dev libwayland-dev libxcb1-dev libxkbcommon-dev
    qt6-base-dev qt6-l10n-tools qt6-multimedia-dev qt6-scxml-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools)
# What the game loads as it runs. packaging/linux/packaging.cmake makes the .deb depend on the same.
mapfile -t run_packages < packaging/linux/run-time-packages.txt
desktop_packages=(dbus openbox pulseaudio pulseaudio-utils python3 python3-pil python3-xlib xauth xvfb)
test_packages=(appstream desktop-file-utils iproute2 miniupnpd-nftables nftables python3-numpy vorbis-tools weston x11-xkb-utils "${desktop_packages[@]}")

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named packages that are missing.
need() {
    if ! command -v apt-get > /dev/null; then
        echo "This system has no apt. If the build fails, install its equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2> /dev/null) == *ii* ]] || missing+=("$package")
    done
    if ((${#missing[@]})); then
        echo "Installing ${missing[*]}" >&2
        as_root apt-get update -q >&2
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}" >&2
    fi
}

# build PRESET [TARGET...]
build() {
    [[ -e build/$1/build.ninja ]] || cmake --preset "$1" >&2
    cmake --build --preset "$1" --parallel "$(nproc)" ${2:+--target "${@:2}"} >&2
}

version() {
    sed -n 's/^project(SpaceBirds VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt
}

# add_licences FOLDER PACKAGE...: adds the game's licence and those of some installed packages.
add_licences() {
    local package
    mkdir -p "$1/licences"
    cp LICENSE "$1/LICENSE.txt"
    cp CHANGELOG.md "$1"
    cp -rL /usr/share/common-licenses "$1/licences" # Debian's notices refer to these texts.
    for package in "${@:2}"; do
        { dpkg-query -W -f "Built from Debian's source package \${source:Package} \${source:Version}.\n\n" "$package"
            cat "/usr/share/doc/$package/copyright"; } > "$1/licences/$package.txt"
    done
}
