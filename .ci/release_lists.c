/* Walks the library's exported arrays, which the linker copies into a program at their size then.
 */
#include <bfsbench/bfsbench.h>

static void list_options(const char *owner, const bfs_option *options) {
    for (; options->name != NULL; options++) {
        printf("%s %s\n", owner, options->name);
    }
}

int main(void) {
    for (const bfs_engine *const *engine = bfs_engines; *engine != NULL; engine++) {
        puts((*engine)->name);
    }
    for (const bfs_domain *const *domain = bfs_domains; *domain != NULL; domain++) {
        puts((*domain)->name);
    }
    list_options("engine", bfs_common_engine_options);
    list_options("domain", bfs_common_domain_options);
    return 0;
}
