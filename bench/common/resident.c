/* VmHWM is a process's own peak, whereas ru_maxrss starts from its parent's. */
#include "common/resident.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

uint64_t resident_peak_bytes(pid_t process) {
    static const char key[] = "VmHWM:";
    char line[256];
    (void)snprintf(line, sizeof line, "/proc/%d/status", process);
    FILE *status = fopen(line, "re");
    if (status == NULL) {
        return 0;
    }
    uint64_t bytes = 0;
    while (bytes == 0 && fgets(line, sizeof line, status) != NULL) {
        if (strncmp(line, key, strlen(key)) == 0) {
            bytes = strtoull(line + strlen(key), NULL, 10) * 1024;
        }
    }
    (void)fclose(status);
    return bytes;
}
