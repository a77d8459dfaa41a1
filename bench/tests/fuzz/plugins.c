/* Fuzzes the reader of a plug-in's symbols. An input is the shared object; it is never loaded. */
#include "tests/fuzz/fuzz.h"

#include "plugin/exports.h"

#include <link.h>

typedef struct small_object {
    ElfW(Ehdr) header;
    ElfW(Sym) symbols[2];
    char names[2][EXPORTS_SYMBOL_CAPACITY / 4];
    ElfW(Shdr) sections[2];
} small_object;

static void read_plugin(const char *target, bfs_span input, FILE *out) {
    (void)target;
    fuzz_write_file("plugin", input);
    exports found;
    bfs_error error;
    const bool is_read = exports_read("plugin", &found, &error);
    fprintf(out, "%s\n", is_read ? found.items[found.count - 1].symbol : error.message);
}

static void make_seeds(const char *target, fuzz_seed_taker *take) {
    small_object seed = {.header = {.e_ident = ELFMAG,
                                    .e_type = ET_DYN,
                                    .e_shoff = offsetof(small_object, sections),
                                    .e_shentsize = sizeof *seed.sections,
                                    .e_shnum = 2},
                         .symbols = {{.st_info = STT_OBJECT, .st_shndx = 1},
                                     {.st_name = sizeof *seed.names, .st_shndx = 1}},
                         .names = {"bfs_engine_mine"},
                         .sections = {{.sh_offset = offsetof(small_object, names)},
                                      {.sh_type = SHT_DYNSYM,
                                       .sh_offset = offsetof(small_object, symbols),
                                       .sh_size = sizeof seed.symbols}}};
    take(target, (bfs_span){(const char *)&seed, sizeof seed});
    (void)snprintf(seed.names[1], sizeof *seed.names, "bfs_interface_%d", BFS_INTERFACE_VERSION);
    take(target, (bfs_span){(const char *)&seed, sizeof seed});
}

const fuzz_reader fuzz_plugins = {read_plugin, make_seeds};
