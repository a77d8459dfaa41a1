# The module that holds the program's MPI calls. It is built whenever Open MPI is there.

MPICC ?= mpicc
MPI_MODULE := $(BUILD)/bfsbench-mpi.so
MPI_PROBE := $(BUILD)/mpi-command

# Open MPI's wrapper names the flags, and our own compiler does the work.
mpi_says = $(if $(MPICC),$(shell $(MPICC) --showme:$(1) 2>/dev/null))
MPI_HEADER = $(wildcard $(addsuffix /mpi.h,$(call mpi_says,incdirs)))
MPI_FLAGS = $(patsubst %/mpi.h,-isystem %,$(MPI_HEADER)) $(call mpi_says,link)

$(MPI_PROBE): FORCE
	@$(call remember,$(MPI_FLAGS))

$(PROGRAM): | mpi-module
.PHONY: mpi-module

ifeq ($(MPI_HEADER),)
mpi-module:
	@rm -f $(MPI_MODULE)
else
mpi-module: $(MPI_MODULE)
endif

$(MPI_MODULE): bench/mpi/module.c bench/mpi/module.h $(wildcard engines/include/bfsbench/*.h) \
	$(BUILD)/c-command $(MPI_PROBE)
	@$(call announce,LINK,$@)
	$(COMPILE) -fPIC -shared $(LDFLAGS) $< $(MPI_FLAGS) -o $@
