# The two programs that hold C++: the microbenchmarks and the peers.

CXXFLAGS ?= -O3 -g
CXX_WARNINGS := $(filter-out -Wstrict-prototypes -Wmissing-prototypes,$(WARNINGS))
COMPILE_CXX = $(CXX) -std=c++17 $(PROJECT_CPPFLAGS) $(CPPFLAGS) $(CXX_WARNINGS) $(CXXFLAGS) -MMD -MP
LINK_CXX = $(CXX) $(CFLAGS) $(CXXFLAGS) $(LDFLAGS)

# Peers get the best that the compiler can do on this machine; our own code never does.
PEER_FLAGS := -O3 -march=native -DNDEBUG
PEER_LIBS = $(shell pkg-config --libs absl_flat_hash_set) -ligraph

# Our engines ask for huge pages themselves. With this, malloc asks for them for everyone.
peers: export GLIBC_TUNABLES ?= glibc.malloc.hugetlb=1

SUITES := $(basename $(notdir $(wildcard bench/suites/*.ini)))
MICRO := $(BUILD)/micro
PEERS := $(BUILD)/peers

$(BUILD)/cxx-command: FORCE
	@$(call remember,$(COMPILE_CXX) $(PEER_FLAGS) $(shell $(CXX) --version | head -n 1))

$(BUILD)/objects/bench/micro/%.o: bench/micro/%.cc $(BUILD)/cxx-command
	@$(call announce,CXX,$<)
	$(COMPILE_CXX) -c $< -o $@

$(BUILD)/objects/bench/peers/%.o: bench/peers/%.cc $(BUILD)/cxx-command
	@$(call announce,CXX,$<)
	$(COMPILE_CXX) $(PEER_FLAGS) -DPEER_FLAGS='"$(PEER_FLAGS)"' -c $< -o $@

$(MICRO): $(call objects_of,$(wildcard bench/micro/*.c bench/micro/*.cc)) $(LIBRARY)
	@$(call announce,LINK,$@)
	$(LINK_CXX) $^ -lbenchmark -pthread $(LIBRARY_LIBS) -o $@

$(PEERS): $(call objects_of,$(wildcard bench/peers/*.c bench/peers/*.cc)) $(HARNESS) $(LIBRARY)
	@$(call announce,LINK,$@)
	$(LINK_CXX) $^ $(PEER_LIBS) $(PROGRAM_LIBS) -o $@

# This test brings its own tables, and so needs no C++ and none of the peers' libraries.
$(BUILD)/bench/tests/test_peers: private PROGRAM_LIBS := $(HARNESS) $(LIBRARY) $(PROGRAM_LIBS)
$(BUILD)/bench/tests/test_peers: $(call objects_of,$(filter-out \
	$(addprefix bench/peers/,main.c tables.c igraph.c),$(wildcard bench/peers/*.c)))
