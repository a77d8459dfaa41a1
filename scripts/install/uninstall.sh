#!/bin/sh
# Usage: uninstall.sh, with the variables of scripts/make/install.mk
# Removes what install.sh listed, and nothing else.
set -eu
. scripts/install/places.sh

[ -f "$DESTDIR$manifest" ] || fail "there is no '$DESTDIR$manifest', so nothing was removed;" \
    "give the PREFIX, LIBDIR and DESTDIR that make install had"
remove_installed
refresh_linker_cache
echo "Removed bfsbench from $DESTDIR$PREFIX"
