/* Comparing, carrying and recording the layers that searches report. */
#ifndef PEERS_LAYERS_H
#define PEERS_LAYERS_H

#include "peers/peer.h"

#include <jansson.h>
#include <stdio.h>

bool peer_layers_equal(const peer_layers *first, const peer_layers *second);

/* Over all sources. */
uint64_t peer_layers_total(const peer_layers *layers);

/* From one process to another. Reading appends all that the file holds. */
bool peer_layers_write(const peer_layers *layers, FILE *file);
bool peer_layers_read(peer_layers *layers, FILE *file);

/* A list of sizes, or with several sources a list of such lists. NULL if memory ran out. */
json_t *peer_layers_list(const peer_layers *layers);

#endif
