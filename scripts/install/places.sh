# shellcheck shell=sh
# What installing and uninstalling share: the folders, and the list of what was put there.

fail() {
    printf 'make: %s\n' "$*" >&2
    exit 1
}

# Only some shells expand the tilde in PREFIX=~/DIR. No path may lead through the checkout, which
# may go.
absolute() {
    case $1 in
    \~ | \~/*) set -- "$HOME${1#?}" ;;
    esac
    [ -z "$1" ] || realpath --canonicalize-missing --no-symlinks -- "$1" | sed 's|/$||'
}

case $DESTDIR$PREFIX$LIBDIR in
*'
'*) fail "DESTDIR, PREFIX and LIBDIR cannot hold a line break" ;;
esac
DESTDIR=$(absolute "$DESTDIR")
PREFIX=$(absolute "$PREFIX")
LIBDIR=$(absolute "$LIBDIR")

# One path a line, without DESTDIR, in the order of their making. A folder's ends with a slash.
manifest=$LIBDIR/bfsbench/installed-files

# Folders go only if they are empty, and the list stays until its files have gone.
remove_installed() {
    paths=$(tac "$DESTDIR$manifest")
    printf '%s\n' "$paths" | grep -v '/$' | while IFS= read -r path; do
        [ -z "$path" ] || rm -f "$DESTDIR$path" || exit
    done || fail "cannot remove what is installed under '$DESTDIR$PREFIX'; try with sudo"
    rm "$DESTDIR$manifest"
    printf '%s\n' "$paths" | grep '/$' | while IFS= read -r path; do
        rmdir "$DESTDIR$path" 2>/dev/null || true
    done
}

# The dynamic linker finds a library in /usr/local/lib only through its cache.
refresh_linker_cache() {
    if [ -z "$DESTDIR" ] && [ "$(id -u)" = 0 ]; then
        PATH=$PATH:/sbin ldconfig || true
    fi
}
