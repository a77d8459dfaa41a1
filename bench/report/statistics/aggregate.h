/* What one engine did on several instances. */
#ifndef REPORT_STATISTICS_AGGREGATE_H
#define REPORT_STATISTICS_AGGREGATE_H

#include "common/numbers.h"
#include "report/layout/view.h"

/* An unanswered instance counts as worse than any answered one, so it leaves no mean. A ratio to
 * the baseline is instead taken on the instances that both answered. */
typedef struct aggregate {
    double value; /* INFINITY for want of answers; NAN if it was not counted */
    double low;   /* a median's quartiles, a geometric mean's interval, or else the value */
    double high;
    size_t answered;
    size_t instances;
    const char *failures; /* such as "timeout, memout"; empty if there is none */
} aggregate;

typedef struct aggregate_rule {
    const variable *measure;
    summary_kind summary;
    bool overlooks_failures; /* for a property of the instance, which no engine's failure hides */
} aggregate_rule;

/* Instances that lack the number are left out, and count as a failure "not counted". An engine that
 * a label does not list leaves no value at all, since it is not known how it would have done. */
aggregate aggregate_of(memory_pool *pool, const observation *const *seen, size_t count,
                       const aggregate_rule *rule);

/* The median of a variable of the record, if every instance has it. */
aggregate aggregate_of_engine(memory_pool *pool, const measured_instance *const *instances,
                              size_t count, size_t engine, const variable *measure);

/* Of values that are all there; it sorts them. */
aggregate aggregate_of_values(double *values, size_t count);

aggregate aggregate_of_failure(const char *failure, size_t instances);

/* False without instances, or if the engine has a record of none of them. */
bool aggregate_has_run(const aggregate *all);

/* What SUMMARY_USUAL means for the variable; any other stays as it is. */
summary_kind aggregate_summary(const variable *measure, summary_kind summary);

/* The value for people, with what is missing: "1.20 s, 2/10 timeout". */
table_cell aggregate_cell(memory_pool *pool, const aggregate *all, table_cell value);

#endif
