# A line for each way in which a record of $new departs from the released one in the same place of $old.

# These may change their values, but not their types. Any shortest path will do.
def costs: ["seconds", "peak_bytes", "memory", "timed_searches", "layer_bytes", "disk_bytes",
    "bytes_written", "rank_peak_bytes", "vector", "build", "reason", "path", "picture"];

# `auto` may choose another engine, which has counts of its own.
def answers: ["schema", "mode", "domain", "instance", "requested", "status", "distance", "exit"];

def faults($released; $today):
    ($released | keys[]) as $field
    | select($released.requested != "auto" or ($field | IN(answers[])))
    | select(($today | has($field) | not)
        or if $field | IN(costs[]) then ($released[$field] | type) != ($today[$field] | type)
           else $released[$field] != $today[$field] end)
    | "\($released | "\(.mode) \(.domain) \(.instance), \(.requested)"): \($field) was "
        + "\($released[$field] | tojson), and is \($today[$field] | tojson)";

# An engine may learn what it could not do.
if ($old | length) == 0 or ($old | length) != ($new | length)
then "there were \($old | length) records, and there are \($new | length)"
else range($old | length) | select($old[.].status != "unsupported") | faults($old[.]; $new[.])
end
