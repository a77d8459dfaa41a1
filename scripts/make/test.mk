# Each FOLDER/tests/test_*.c is a cmocka program. The other C files there are linked into all.

TEST_SOURCES := $(sort $(wildcard */tests/test_*.c))
TEST_SUPPORT_SOURCES := $(filter-out $(TEST_SOURCES),$(wildcard */tests/*.c))
TEST_SUPPORT := $(BUILD)/libtestsupport.a
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(TEST_SOURCES))

$(TEST_SUPPORT): $(call objects_of,$(TEST_SUPPORT_SOURCES))
	@rm -f $@
	$(AR) qcs $@ $^

$(TEST_PROGRAMS): $(BUILD)/%: $(BUILD)/objects/%.o $(TEST_SUPPORT) $(HARNESS) $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lcmocka $(PROGRAM_LIBS) -o $@

.PHONY: test
test: $(TEST_PROGRAMS) $(PROGRAM)
	@for program in $(TEST_PROGRAMS); do BFSBENCH=$(abspath $(PROGRAM)) $$program || exit 1; done
