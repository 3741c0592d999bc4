/* Any text is either refused in one line, or explained, followed and converted. */
#include "base/unicode.h"
#include "explain/answer_json.h"
#include "explain/describe.h"
#include "fuzz/fuzz.h"

static void explain_and_follow(const Grid *grid, Report *report)
{
    int count = grid->rows * grid->columns;
    FUZZ_REQUIRE(count == 9 || count == 12 || count == 16);
    Chain chain = {.point = {1, 2, 3}};
    analyse(grid, &chain.slots[MATRIX_WORLD]);
    chain.slots[MATRIX_VIEW] = chain.slots[MATRIX_PROJECTION] = chain.slots[MATRIX_WORLD];
    describe(&chain.slots[MATRIX_WORLD], report);
    Journey journey = chain_follow(&chain);
    chain_describe(&chain, &journey, report);
    cJSON_Delete(journey_json(&chain, &journey, report));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    Report report = {0};
    Problem problem;
    Grid grid;
    if (grid_read(text, size, WANTED_MATRIX, &grid, &problem))
        explain_and_follow(&grid, &report);
    else
        FUZZ_REQUIRE(fuzz_is_one_line(&problem));

    Porting porting = {&SYSTEMS[size % SYSTEM_COUNT], &SYSTEMS[size / SYSTEM_COUNT % SYSTEM_COUNT],
                       (Quantity)((size ? data[0] : 0) % QUANTITY_COUNT)};
    Value value;
    if (porting_is_possible(porting, &problem) &&
        porting_read(porting, (Order)(size % 3), text, size, &value, &report, &problem))
        porting_describe(porting, value, &report);

    Text written = {0};
    report_write(&report, &written);
    FUZZ_REQUIRE(text_valid_length(text_string(&written)) == written.length);
    text_free(&written);
    report_free(&report);
    return 0;
}
