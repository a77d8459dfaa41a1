/* A process's peak resident memory. */
#ifndef COMMON_RESIDENT_H
#define COMMON_RESIDENT_H

#include <stdint.h>
#include <sys/types.h>

/* 0 if the process has ended, or the system has no /proc. */
uint64_t resident_peak_bytes(pid_t process);

#endif
