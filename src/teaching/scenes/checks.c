#include "scenes/checks.h"

#include "base/array.h"
#include "base/number.h"
#include "scenes/lua/run.h"

enum { TRIALS = 24, MOST_RESULTS = 4 };

/* Another route through floats differs by a few parts in a million. 3.14 for pi does not pass. */
#define TOLERANCE 2e-4f

/* A number is a vector of size 1, true and false are 1 and 0, and anything else has size 0. */
typedef struct Call {
    Value results[MOST_RESULTS];
    const char *kinds[MOST_RESULTS];
    int count;
    bool failed;
    SceneFault fault;
} Call;

typedef struct Trial {
    const Check *check;
    Value arguments[CHECK_MAX_ARGUMENTS];
    Call *call;
} Trial;

/* ---- Arguments, with so few digits that a student can try them by hand ---- */

static float draw_number(Random *random, float low, float high)
{
    const double step = high > low ? pow(10, floor(log10((double)high - (double)low)) - 2) : 0;
    const double number = (double)random_between(random, low, high);
    return step > 0 ? CLAMPED((float)(round(number / step) * step), low, high) + 0.0f : low;
}

static Vec3 draw_point(Random *random, float reach)
{
    const float x = draw_number(random, -reach, reach), y = draw_number(random, -reach, reach);
    return (Vec3){x, y, draw_number(random, -reach, reach)};
}

/* Stretched, sheared, turned and moved, but far from flat. */
static Value draw_matrix(Random *random)
{
    Value matrix = value_identity(4);
    do {
        for (int i = 0; i < 4; i++) {
            const Vec3 row = draw_point(random, i < 3 ? 2 : 5);
            memcpy(matrix.m.m[i], &row, sizeof row);
        }
    } while (matrix_determinant(&matrix.m) < 2);
    return matrix;
}

static Value draw_argument(Random *random, Range range)
{
    if (range.kind == RANGE_NUMBER)
        return (Value){.size = 1, .v = {draw_number(random, range.low, range.high)}};
    if (range.kind == RANGE_MATRIX)
        return draw_matrix(random);
    Vec3 v;
    do
        v = draw_point(random, 5);
    while (vec3_length(v) < 1);
    v = range.kind == RANGE_DIRECTION ? vec3_unit(v) : v;
    return (Value){.size = 3, .v = {v.x, v.y, v.z}};
}

static Trial draw_trial(const Check *check, int number)
{
    Random random = {(uint64_t)number};
    Trial trial = {.check = check};
    for (int i = 0; i < check->argument_count; i++)
        trial.arguments[i] = draw_argument(&random, check->ranges[i]);
    return trial;
}

/* ---- Calling ---- */

static Value result_at(lua_State *L, int index)
{
    if (value_at(L, index))
        return *value_at(L, index);
    if (lua_isboolean(L, index))
        return (Value){.size = 1, .v = {(float)lua_toboolean(L, index)}};
    return (Value){.size = lua_type(L, index) == LUA_TNUMBER, .v = {(float)lua_tonumber(L, index)}};
}

static int call_function(lua_State *L)
{
    const Trial *trial = lua_touserdata(L, 1);
    const char *name = trial->check->function;
    lua_pushglobaltable(L);
    lua_pushstring(L, name);
    if (lua_rawget(L, -2) != LUA_TFUNCTION || lua_iscfunction(L, -1))
        sandbox_fail(L, "scene-no-function", "there is no function %s; write one, without 'local' before it", name);
    for (int i = 0; i < trial->check->argument_count; i++) {
        if (trial->arguments[i].size == 1)
            value_push_number(L, trial->arguments[i].v[0]);
        else
            value_push(L, &trial->arguments[i]);
    }
    lua_call(L, trial->check->argument_count, LUA_MULTRET);
    Call *call = trial->call;
    call->count = LESSER(lua_gettop(L) - 2, MOST_RESULTS);
    for (int i = 0; i < MOST_RESULTS; i++) {
        call->results[i] = i < call->count ? result_at(L, 3 + i) : (Value){0};
        call->kinds[i] = i < call->count ? value_kind_name(L, 3 + i) : "nothing";
    }
    return 0;
}

/* False if the scene does not even run, or if the clock stops it, which says nothing of the function. */
static bool make_calls(const Scene *scene, const Scene *reference, const Check *check, Call calls[TRIALS],
                       SceneFault *fault)
{
    Run run;
    bool runs = run_start_unseen(&run, scene, reference, fault);
    for (int i = 0; runs && i < TRIALS; i++) {
        Trial trial = draw_trial(check, i);
        trial.call = &calls[i];
        calls[i].failed = !sandbox_call(&run.sandbox, call_function, &trial);
        if (calls[i].failed)
            calls[i].fault = *fault;
        runs = !calls[i].failed || strcmp(fault->problem.refusal, SCENE_OUT_OF_TIME) != 0;
    }
    run_end(&run);
    return runs;
}

/* ---- Comparing ---- */

/* A 3 x 3 matrix and its 4 x 4 are one transform. */
static int numbers_of(const Value *value, float numbers[16])
{
    const D3dMatrix wide = value_as_4x4(value);
    memcpy(numbers, &wide, sizeof wide); /* a vector's numbers lie at its start */
    return value_is_matrix(value) ? 16 : value->size;
}

/* The reference may have no answer for some arguments, such as an up that lies along the line of sight. */
static bool is_an_answer(const Call *call)
{
    bool is_finite = !call->failed && call->count > 0;
    for (int i = 0; is_finite && i < call->count; i++) {
        float numbers[16];
        const int count = numbers_of(&call->results[i], numbers);
        is_finite = count > 0;
        for (int j = 0; j < count; j++)
            is_finite &= isfinite(numbers[j]) != 0;
    }
    return is_finite;
}

static bool results_agree(const Value *given, const Value *wanted)
{
    Value same_kind = *given;
    if (value_is_matrix(given) && value_is_matrix(wanted) && given->size == wanted->size)
        same_kind.type = wanted->type; /* rows(...) and mat3(...) may spell the same nine numbers */
    float a[16], b[16], largest = 0;
    const int count = numbers_of(wanted, b);
    bool agree = numbers_of(&same_kind, a) == count;
    for (int i = 0; i < count; i++)
        largest = fmaxf(largest, fabsf(b[i]));
    for (int i = 0; i < count; i++)
        agree &= fabsf(a[i] - b[i]) <= TOLERANCE * (fabsf(b[i]) + 0.1f * fmaxf(largest, 0.1f));
    return agree;
}

static void print_value(const Value *value, Notation notation, Text *text)
{
    if (value->size == 1)
        text_printf(text, "%.6g", (double)value->v[0]);
    else
        value_print(value, notation, text);
}

static CheckResult tell(const Check *check, int number, Notation notation, const Call *given, const Call *wanted,
                        int result, Problem *reason)
{
    const Trial trial = draw_trial(check, number);
    Text text = {0};
    text_printf(&text, "%s(", check->function);
    for (int i = 0; i < check->argument_count; i++) {
        text_append(&text, i ? ", " : "");
        print_value(&trial.arguments[i], notation, &text);
    }
    if (given->failed) {
        text_printf(&text, ") stopped at line %d: %s", given->fault.line, given->fault.problem.text);
    } else {
        text_printf(&text, ") should give %s",
                    wanted->count > 1 ? (const char *[]){"first ", "second ", "third ", "fourth "}[result] : "");
        print_value(&wanted->results[result], notation, &text);
        text_append(&text, ", but gave ");
        if (given->results[result].size)
            print_value(&given->results[result], notation, &text);
        else
            text_append(&text, given->kinds[result]);
    }
    problem_refuse(reason, given->failed ? given->fault.problem.refusal : "check-differs", "%s", text.bytes);
    text_free(&text);
    return CHECK_WRONG;
}

static CheckResult compare_calls(const Check *check, Notation notation, const Call *given, const Call *wanted,
                                 Problem *reason)
{
    if (given->failed && strcmp(given->fault.problem.refusal, "scene-no-function") == 0) {
        *reason = given->fault.problem;
        return CHECK_WRONG;
    }
    for (int i = 0; i < TRIALS; i++)
        for (int result = 0; is_an_answer(&wanted[i]) && result < wanted[i].count; result++)
            if (given[i].failed || !results_agree(&given[i].results[result], &wanted[i].results[result]))
                return tell(check, i, notation, &given[i], &wanted[i], result, reason);
    return CHECK_RIGHT;
}

static bool ask_reference(const Scene *reference, const Check *check, Call wanted[TRIALS], Problem *reason)
{
    SceneFault fault;
    if (!make_calls(reference, NULL, check, wanted, &fault))
        return scene_refuse(&fault, reason);
    int answers = 0;
    for (int i = 0; i < TRIALS; i++)
        answers += is_an_answer(&wanted[i]);
    return 2 * answers >= TRIALS ||
           problem_refuse(reason, "check-unanswered", "%s gives no answer for most of what check(\"%s\") tries: %s",
                          check->function, check->function,
                          wanted->failed ? wanted->fault.problem.text
                                         : "return numbers, vectors or matrices, and narrow the ranges");
}

static CheckResult try_submission(const Scene *submission, const Scene *reference, const Check *check, Call *calls,
                                  Problem *reason)
{
    Call *wanted = calls, *given = calls + TRIALS;
    const Notation notation = scene_notation(reference);
    SceneFault fault;
    if (!ask_reference(reference, check, wanted, reason))
        return CHECK_UNMARKABLE;
    if (!make_calls(submission, reference, check, given, &fault)) {
        scene_refuse(&fault, reason);
        return CHECK_NOT_RUN;
    }
    if (scene_notation(submission) == notation)
        return compare_calls(check, notation, given, wanted, reason);
    problem_refuse(reason, "check-notation", "the scene must begin with notation \"%s\"", notation_names[notation]);
    return CHECK_WRONG;
}

CheckResult checks_try(const Scene *submission, const Scene *reference, int index, Problem *reason)
{
    Call *calls = memory_allocate(2 * TRIALS, sizeof *calls);
    const CheckResult result =
        try_submission(submission, reference, &scene_declaration(reference)->checks[index], calls, reason);
    free(calls);
    return result;
}

int checks_count(const Scene *reference)
{
    return (int)arrlen(scene_declaration(reference)->checks);
}
