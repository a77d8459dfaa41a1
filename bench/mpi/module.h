/* What the program finds in the module that holds all its MPI calls. It loads that only under
 * mpirun, so no other run pays for MPI, or needs it installed. */
#ifndef MPI_MODULE_H
#define MPI_MODULE_H

#include "bfsbench/cluster.h"

/* It lies beside the program. */
#define MODULE_FILE "bfsbench-mpi.so"
#define MODULE_SYMBOL "bfsbench_mpi"

typedef struct mpi_module {
    /* Starts MPI, and counts the processes on this machine, itself included. */
    void (*join)(bfs_cluster *cluster, unsigned *neighbours);
    void (*leave)(void);
} mpi_module;

extern const mpi_module bfsbench_mpi;

#endif
