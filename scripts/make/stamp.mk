# The build's identity: a hash of the compiler, its flags and the sources that can change a record.
# Documents, tests and the report are left out, so that editing them keeps stored results valid.

STAMP_SOURCES := $(call sources_in,engines/*.[ch] engines/*/*.[ch] engines/include/*/*.h \
	datasets/*.[ch] datasets/*/*.[ch] \
	$(foreach folder,record experiment store run,bench/$(folder)/*.[ch]))
STAMP_FLAGS = $(strip $(CPPFLAGS) $(CFLAGS) $(LDFLAGS))

HARNESS_GENERATED += $(BUILD)/generated/stamp.o

$(BUILD)/generated/stamp.c: FORCE
	@sh scripts/make/stamp.sh $@ $(call quote,$(CC)) $(call quote,$(STAMP_FLAGS)) $(STAMP_SOURCES)
