/* A list of layer sizes that grows as a search deepens. */
#include "peers/layers.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 256
};

bool peer_add_layer(peer_layers *layers, uint64_t size) {
    if (layers->count == layers->capacity) {
        const size_t capacity = 2 * layers->capacity + FIRST_CAPACITY;
        uint64_t *sizes = reallocarray(layers->sizes, capacity, sizeof *sizes);
        if (sizes == NULL) {
            return false;
        }
        layers->sizes = sizes;
        layers->capacity = capacity;
    }
    layers->sizes[layers->count++] = size;
    return true;
}

bool peer_layers_equal(const peer_layers *first, const peer_layers *second) {
    return first->count == second->count &&
           (first->count == 0 ||
            memcmp(first->sizes, second->sizes, first->count * sizeof *first->sizes) == 0);
}

uint64_t peer_layers_total(const peer_layers *layers) {
    uint64_t total = 0;
    for (size_t i = 0; i < layers->count; i++) {
        total += layers->sizes[i];
    }
    return total;
}

bool peer_layers_write(const peer_layers *layers, FILE *file) {
    return layers->count == 0 ||
           (fwrite(layers->sizes, sizeof *layers->sizes, layers->count, file) == layers->count &&
            fflush(file) == 0);
}

bool peer_layers_read(peer_layers *layers, FILE *file) {
    bool goes_on = fseek(file, 0, SEEK_SET) == 0;
    for (uint64_t size = 0; goes_on && fread(&size, sizeof size, 1, file) == 1;) {
        goes_on = peer_add_layer(layers, size);
    }
    return goes_on && !ferror(file);
}

json_t *peer_layers_list(const peer_layers *layers) {
    json_t *lists = json_pack("[[]]");
    bool is_whole = lists != NULL;
    for (size_t i = 0; is_whole && i < layers->count; i++) {
        json_t *last = json_array_get(lists, json_array_size(lists) - 1);
        const json_int_t size = (json_int_t)layers->sizes[i];
        is_whole = (size == 0 ? json_array_append_new(lists, json_array())
                              : json_array_append_new(last, json_integer(size))) == 0;
    }
    json_t *chosen = json_array_size(lists) == 1 ? json_array_get(lists, 0) : lists;
    json_t *list = is_whole ? json_incref(chosen) : NULL;
    json_decref(lists);
    return list;
}
