#!/usr/bin/env bash
# Usage: aarch64.sh BUILD [MAKE_ARGUMENT...]
# Cross-compiles for aarch64, which has only the portable kernels, and runs the tests under qemu-user.
# Debian's arm64 libraries are unpacked into BUILD, so this machine's own packages stay as they are.
set -euo pipefail

build=$1
root=$(realpath -m "$build/sysroot")

# The cross compiler's own C library lacks iconv's modules.
packages=(libc6 libgcc-s1 libxxhash-dev zlib1g{,-dev} libzstd{1,-dev} libjansson{4,-dev}
    libinih{1,-dev} libcmocka{0,-dev})

fetch_libraries() (
    rm -rf "$root.partial"
    mkdir -p "$root.partial/lists/partial"
    cd "$root.partial"
    apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "Dir::State::Lists=$PWD/lists"
        -o Dir::State::Status=/dev/null -o "Dir::Cache=$PWD")
    "${apt[@]}" update || echo "Some package lists could not be fetched; trying with the rest."
    "${apt[@]}" download "${packages[@]}"
    for package in *.deb; do
        dpkg-deb --extract "$package" .
    done
    find . -lname '/*' | while read -r link; do
        ln -sfr ".$(readlink "$link")" "$link"
    done
    rm -rf lists ./*.deb ./*.bin
    mv "$PWD" "$root"
)

[[ -d $root ]] || fetch_libraries
libraries=lib/aarch64-linux-gnu
export QEMU_LD_PREFIX=$root

# qemu spends memory on every page that is merely reserved, and some tests reserve terabytes.
export QEMU_RESERVED_VA=32G

# The emulator goes by its whole path, since some tests empty PATH.
make BUILD="$build" CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar CFLAGS='-O2 -Werror' MPICC= \
    CPPFLAGS="-isystem '$root/usr/include'" \
    LDFLAGS="-L'$root/usr/$libraries' -Wl,-rpath-link,'$root/usr/$libraries:$root/$libraries'" \
    EMULATOR="$(command -v qemu-aarch64)" "${@:2}" test
