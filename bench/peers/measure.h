/* One timed search, in a process of its own, so that no contender inherits another's heap. */
#ifndef PEERS_MEASURE_H
#define PEERS_MEASURE_H

#include "peers/tables.h"

#include <stdio.h>

typedef struct peer_measurement {
    double seconds;
    uint64_t peak_resident_bytes;
    peer_layers layers;
} peer_measurement;

/* `edge_file` is NULL unless the workload has `edges`. */
bool peer_measure(const peer_workload *workload, FILE *edge_file, const peer_contender *contender,
                  peer_measurement *measurement, bfs_error *error);

#endif
