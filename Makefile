# make          builds build/bfsbench
# make test     builds and runs the tests

BUILD ?= build

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:

include scripts/make/build.mk
include scripts/make/test.mk

.PHONY: all clean
all: $(PROGRAM)

clean:
	rm -rf $(BUILD)
