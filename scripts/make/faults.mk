# In the programs test_failing_*, these calls go to engines/tests/failures.c, which can make them fail.

FAILING_CALLS := malloc calloc realloc reallocarray strdup posix_memalign free mmap munmap \
	gzdopen iconv_open pthread_create pthread_join fsync bfs_keep_going
FAILING_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard */tests/test_failing_*.c))

$(FAILING_TESTS): private PROGRAM_LIBS += $(foreach name,$(FAILING_CALLS),-Xlinker --wrap=$(name))
