# What is installed, and what the scripts in scripts/install are told.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
CC_FOR_BUILD ?= cc
VERSION = $(shell sed -n 's/.*define BFS_VERSION "\(.*\)"/\1/p' engines/include/bfsbench/base.h)

.PHONY: product
product: $(PROGRAM) $(LIBRARY) $(SHARED_LIBRARY)

# Root would leave files there that their owner cannot replace, and its PATH may lack the compiler.
IS_ROOT_IN_ANOTHERS_BUILD = $(and $(filter 0,$(shell id -u)),$(wildcard $(PROGRAM)), \
	$(shell find $(PROGRAM) ! -user 0))

INSTALL_SETTINGS = $(foreach name,DESTDIR PREFIX LIBDIR VERSION SHARED_LIBRARY LIBRARY_LIBS CC \
	CC_FOR_BUILD EMULATOR,$(name)=$(call quote,$($(name))))
