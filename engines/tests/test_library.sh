#!/bin/sh
# libbfsbench as a user's program meets it: its symbols, its headers, and C++.
set -eu
# shellcheck source=scripts/tests/check.sh
. scripts/tests/check.sh

root=$PWD
build=$(dirname "$BFSBENCH")
include=$root/engines/include

prepare() {
    cd "$scratch"
}

# Usage: link_and_run FILE LIBRARY..., with the flags of this build
link_and_run() {
    expect_status 0 sh -c "$(cat "$build/link-command") \"\$@\" -o program" sh "$@"
    # shellcheck disable=SC2086 # The emulator is several words, or none.
    expect_status 0 env LD_LIBRARY_PATH="$build" ${EMULATOR:-} ./program
}

# Usage: symbols NM-ARGUMENT... Names with two underscores in front are the toolchain's.
symbols() {
    nm --defined-only "$@" | awk 'NF == 3 && $3 !~ /^(__|_init$|_fini$|_edata$|_end$)/ { print $3 }'
}

# LeetCode 773 gives five moves for this board.
test_the_example_solves_with_either_library() {
    # shellcheck disable=SC2086
    expect_status 0 ${EMULATOR:-} "$build/engines/examples/solve"
    expect_output 'solved in 5 moves'
    link_and_run -I"$include" "$root/engines/examples/solve.c" "$build/libbfsbench.a" \
        -lzstd -lz -lm -pthread
    expect_output 'solved in 5 moves'
}

test_the_archive_defines_only_our_names() {
    symbols -g "$build/libbfsbench.a" >names
    grep -qx bfs_search names || fail 'nm lists no bfs_search'
    expect_status 1 grep -v '^bfs_' names
}

test_the_shared_library_exports_just_what_the_headers_declare() {
    cat "$include"/bfsbench/*.h | cc -E -P -I"$include" - | grep -o 'bfs_[a-z0-9_]*' >declared
    symbols -g "$build/libbfsbench.a" | grep -Fxf declared | sort -u >expected
    grep -qx bfs_search expected || fail 'the headers declare no bfs_search'
    symbols -D "$build"/libbfsbench.so.* | sort >exported
    expect_status 0 diff expected exported
    symbols -D "${BFSBENCH_BINARY:-$BFSBENCH}" | grep '^bfs_' | sort >offered
    expect_status 0 diff expected offered
}

test_a_cxx_program_links_and_searches() {
    if [ -n "${EMULATOR:-}" ] || ! command -v c++ >/dev/null; then
        echo 'skipped: there is no C++ compiler for this build'
        return
    fi
    cat >program.cc <<'END'
#include <bfsbench/bfsbench.h>
int main() {
    bfs_request request{};
    request.size = sizeof request;
    request.mode = BFS_EXPLORE;
    request.accept = [](void *, const bfs_instance *lock) {
        bfs_result result;
        bfs_search("ring", lock->space, &lock->query, nullptr, &result);
        printf("%d codes\n", static_cast<int>(result.states));
        bfs_result_release(&result);
        return true;
    };
    bfs_error error;
    return bfs_load_sample(bfs_domain_find("lock", &error), "wheels=3", 1, &request, &error) ? 0 : 1;
}
END
    expect_status 0 c++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -I"$include" -c program.cc
    link_and_run program.o "$build"/libbfsbench.so.*
    expect_output '1000 codes'
}

run_tests
