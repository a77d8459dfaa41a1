/* Solves a sliding puzzle: cc solve.c $(pkg-config --cflags --libs bfsbench) -o solve */
#include <bfsbench/bfsbench.h>

/* Is called for each instance, which lives only during the call. */
static bool solve(void *is_solved, const bfs_instance *puzzle) {
    bfs_query query = puzzle->query;
    query.wants_path = true;
    bfs_result result;
    bfs_search("auto", puzzle->space, &query, NULL, &result);
    printf("%s in %d moves\n", bfs_status_name(result.status), (int)result.distance);
    puzzle->draw(puzzle, &result, stdout);
    *(bool *)is_solved = result.status == BFS_SOLVED;
    bfs_result_release(&result);
    return true;
}

int main(void) {
    const bfs_setting settings[] = {{"size", "2x3"}, {"start", "4 1 2 5 0 3"}};
    bool is_solved = false;
    const bfs_request request = {.size = sizeof request,
                                 .settings = settings,
                                 .setting_count = 2,
                                 .accept = solve,
                                 .context = &is_solved};
    bfs_error error;
    if (!bfs_load(bfs_domain_find("sliding", &error), &request, &error)) {
        fprintf(stderr, "%s\n", error.message);
    }
    return is_solved ? 0 : 1;
}
