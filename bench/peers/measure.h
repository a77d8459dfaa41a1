/* One timed search, in a process of its own, so that no contender inherits another's heap. */
#ifndef PEERS_MEASURE_H
#define PEERS_MEASURE_H

#include "peers/tables.h"

typedef struct peer_measurement {
    double seconds;
    uint64_t peak_resident_bytes;
    peer_layers layers;
} peer_measurement;

bool peer_measure(const peer_workload *workload, const peer_contender *contender,
                  peer_measurement *measurement, bfs_error *error);

#endif
