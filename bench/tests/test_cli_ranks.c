/* `--engine mpi` without MPI: a copy of the program has no module beside it. The variables stand in
 * for mpirun, which .ci/mpi.sh really runs. */
#include "tests/command_records.h"

#include <stdlib.h>

#define EXPLORE "$EMULATOR ./copy explore lock --wheels 3 "

static command_result run_copy(const file_path *folder, const char *line) {
    const char *program = getenv("BFSBENCH_BINARY");
    const file_path copy = scratch_path(folder, "copy");
    command_result copied = command_run_with(&(command_spec){
        .program = "/bin/cp",
        .arguments = ARGUMENTS(program != NULL ? program : "build/bfsbench", copy.text)});
    assert_status(&copied, 0);
    command_release(&copied);
    return command_run_shell(folder->text, line);
}

static void assert_unsupported(const file_path *folder, const char *line, const char *cause) {
    command_result result = run_copy(folder, line);
    assert_status(&result, 2);
    json_t *record = parse_record(result.out);
    assert_fields(record, "{'engine':'mpi','status':'unsupported'}");
    assert_contains(result.err, cause);
    assert_contains(result.err, "install Open MPI (libopenmpi-dev");
    json_decref(record);
    command_release(&result);
}

static void without_the_module_it_says_what_to_install(void **state) {
    assert_unsupported(*state, EXPLORE "--engine mpi --json", "needs bfsbench-mpi.so");
    scratch_write(*state, "bfsbench-mpi.so", "not a library");
    assert_unsupported(
        *state, "OMPI_COMM_WORLD_SIZE=2 OMPI_COMM_WORLD_RANK=0 " EXPLORE "--engine mpi --json",
        "cannot load MPI");
}

/* The module is no library, so loading it would fail. */
static void a_lone_rank_starts_no_mpi(void **state) {
    scratch_write(*state, "bfsbench-mpi.so", "not a library");
    command_result result = run_copy(*state, EXPLORE "--engine mpi --json");
    assert_status(&result, 0);
    json_t *record = parse_record(result.out);
    assert_fields(record, "{'states':1000,'ranks':1,'bytes_sent':0,'balance':1}");
    json_decref(record);
    command_release(&result);
}

static void another_engine_refuses_several_ranks(void **state) {
    command_result result =
        run_copy(*state, "OMPI_COMM_WORLD_SIZE=2 OMPI_COMM_WORLD_RANK=0 " EXPLORE "--json");
    assert_status(&result, 2);
    assert_string_equal(result.out, "");
    assert_contains(result.err, "add --engine mpi");
    command_release(&result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(without_the_module_it_says_what_to_install),
        IN_SCRATCH(a_lone_rank_starts_no_mpi),
        IN_SCRATCH(another_engine_refuses_several_ranks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
