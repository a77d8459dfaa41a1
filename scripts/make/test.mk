# Each FOLDER/tests/test_*.c is a cmocka program. The other C files there are linked into all.
# Each FOLDER/tests/test_*.sh is a script that exits 0 when it passes.

TEST_SOURCES := $(sort $(wildcard */tests/test_*.c))
TEST_SUPPORT_SOURCES := $(filter-out $(TEST_SOURCES),$(wildcard */tests/*.c))
TEST_SUPPORT := $(BUILD)/libtestsupport.a
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(TEST_SOURCES))
TEST_SCRIPTS := $(sort $(wildcard */tests/test_*.sh))

$(TEST_SUPPORT): $(call objects_of,$(TEST_SUPPORT_SOURCES))

$(TEST_PROGRAMS): $(BUILD)/%: $(BUILD)/objects/%.o $(TEST_SUPPORT) $(HARNESS) $(LIBRARY)
	@$(call announce,LINK,$@)
	$(LINK) $^ -lcmocka $(PROGRAM_LIBS) -o $@

include scripts/make/faults.mk
