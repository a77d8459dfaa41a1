/* Answers that contradict each other, which a report must not count as answers. */
#ifndef REPORT_DATA_DISPUTE_H
#define REPORT_DATA_DISPUTE_H

#include "report/data/results.h"

/* An engine of ours that contradicts `one` on the instance, or NULL. Other programs are no judges,
 * so a wrong one takes nothing from the rest. */
const char *dispute_rival(const outcome *one, const outcome *outcomes, size_t engine_count);

#endif
