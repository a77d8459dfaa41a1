/* All that a program needs to load instances and search them. */
#ifndef BFSBENCH_H
#define BFSBENCH_H

#include "bfsbench/checkpoint.h"
#include "bfsbench/domain.h"
#include "bfsbench/search.h"

#endif
