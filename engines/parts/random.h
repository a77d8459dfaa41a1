#include "bfsbench/random.h"
