# Under a sanitizer, optimising triples the time to compile, and only the searches win that back.
# So the harness and the tests are not optimised, which also leaves every access to be checked.

UNOPTIMISED := $(addprefix $(BUILD)/objects/,bench/%.o engines/tests/%.o datasets/tests/%.o)

$(UNOPTIMISED): private override CFLAGS += -O0
$(UNOPTIMISED): private override CXXFLAGS += -O0
