#include "marking/takes.h"

#include <stdio.h>

#include "marking/transforms.h"

/* So many other draws are tried in all, when the student's come in another order. */
enum { MOST_RETRIES = 4096 };

typedef struct Counted {
    uint32_t draw;
    const char *name; /* NULL if the lesson gave none */
    int line;         /* of a scene; otherwise 0 */
} Counted;

/* The draws of the subject, as an array of base/array.h. */
static Counted *counted_draws(const Take *take)
{
    const LessonOutput *output = &take->output;
    Counted *counted = NULL;
    const LessonPart *part = NULL;
    for (uint32_t draw = 0, next = 0; draw < frame_draw_count(take->frame); draw++) {
        while (next < (uint32_t)output->part_count && output->parts[next].first_draw <= draw)
            part = &output->parts[next++];
        if (take->runner && !scene_draw_is_guide(take->runner, (int)draw))
            arrput(counted, ((Counted){draw, .line = scene_draw_line(take->runner, (int)draw)}));
        else if (!take->runner && (!part || part->name))
            arrput(counted, ((Counted){draw, .name = part ? part->name : NULL}));
    }
    return counted;
}

typedef struct Name {
    char text[64];
} Name;

static Name name_of(Counted counted)
{
    Name name;
    if (counted.name)
        snprintf(name.text, sizeof name.text, "%s", counted.name);
    else if (counted.line)
        snprintf(name.text, sizeof name.text, "draw %u (line %d)", counted.draw, counted.line);
    else
        snprintf(name.text, sizeof name.text, "draw %u", counted.draw);
    return name;
}

/* With every surface solid and the nearest one kept, the order of the draws cannot be seen. */
static bool order_is_free(const Frame *frame, const Counted *counted)
{
    for (size_t i = 0; i < arrlenu(counted); i++) {
        const Output *output = frame->draws[counted[i].draw].output;
        if (output->blends || output->stencil.enabled || !output->writes_depth ||
            output->depth_comparison == COMPARE_ALWAYS)
            return false;
    }
    return true;
}

/* Moves the student's draw that agrees with the answer's to the same index. */
static bool find_draw(const Take *given, Counted *draws, size_t index, const Take *wanted, uint32_t wanted_draw,
                      Duel *duel, int *retries)
{
    for (size_t other = index + 1; other < arrlenu(draws) && *retries > 0; other++, --*retries) {
        const Counted found = draws[other];
        if (duel_agrees(duel, given->frame, found.draw, wanted->frame, wanted_draw, &(Finding){0})) {
            memmove(&draws[index + 1], &draws[index], (other - index) * sizeof *draws);
            draws[index] = found;
            return true;
        }
    }
    return false;
}

/* The reason is that of the first draw that is wrong, and the amount that of the worst. */
static bool draws_agree(const Take *given, Counted *given_draws, const Take *wanted, const Counted *wanted_draws,
                        Duel *duel, Finding *finding)
{
    const size_t given_count = arrlenu(given_draws), wanted_count = arrlenu(wanted_draws);
    int retries = order_is_free(wanted->frame, wanted_draws) ? MOST_RETRIES : 0;
    for (size_t i = 0; i < LESSER(given_count, wanted_count); i++) {
        const Name name = name_of(given->runner ? given_draws[i] : wanted_draws[i]);
        Finding one = {0};
        duel->name = name.text;
        if (duel_agrees(duel, given->frame, given_draws[i].draw, wanted->frame, wanted_draws[i].draw, &one) ||
            find_draw(given, given_draws, i, wanted, wanted_draws[i].draw, duel, &retries))
            continue;
        retries = 0;
        finding_report(finding, fmaxf(finding->off, one.off), "%s", finding->off > 0 ? finding->reason : one.reason);
    }
    duel->name = NULL;
    if (given_count == wanted_count)
        return finding->off == 0;
    const bool lacks = given_count < wanted_count;
    if (finding->off == 0)
        finding_report(finding, 0, "%s%s is %s", lacks && wanted->runner ? "the reference's " : "",
                       name_of(lacks ? wanted_draws[given_count] : given_draws[wanted_count]).text,
                       lacks ? "missing" : "one too many");
    const float share = 1 - (float)LESSER(given_count, wanted_count) / (float)GREATER(given_count, wanted_count);
    return finding_report(finding, fmaxf(finding->off, share), "the subject has %zu draws instead of %zu, and %s",
                          given_count, wanted_count, finding->reason);
}

/* What the last clears left on the back buffer. */
static Clear backdrop_of(const Frame *frame)
{
    Clear backdrop = {.depth = 1};
    for (const Clear *clear = frame->clears; clear < frame->clears + arrlen(frame->clears); clear++) {
        if (pass_is_off_screen(clear->pass))
            continue;
        backdrop.color = clear->clears_color ? clear->color | 0xFF000000 : backdrop.color;
        backdrop.depth = clear->clears_depth ? clear->depth : backdrop.depth;
        backdrop.stencil = clear->clears_stencil ? clear->stencil : backdrop.stencil;
    }
    return backdrop;
}

/* A clear that a scene makes after its first draw wipes out, or lets through, what came before it. */
typedef struct Wipe {
    uint32_t draws_before; /* that count */
    Clear clear;
} Wipe;

/* An array of base/array.h. After the last draw, only a colour can be seen. */
static Wipe *wipes_of(const Take *take, const Counted *counted)
{
    const Frame *frame = take->frame;
    Wipe *wipes = NULL;
    uint32_t drawn = 0;
    for (const Command *command = frame->commands; take->runner && command < frame->commands + arrlen(frame->commands);
         command++) {
        if (command->kind == COMMAND_DRAW)
            drawn += drawn < arrlenu(counted) && counted[drawn].draw == command->index;
        else if (drawn > 0 && (drawn < arrlenu(counted) || frame->clears[command->index].clears_color))
            arrput(wipes, ((Wipe){drawn, frame->clears[command->index]}));
    }
    return wipes;
}

static bool same_wipe(const Wipe *given, const Wipe *wanted)
{
    const Clear *a = &given->clear, *b = &wanted->clear;
    return given->draws_before == wanted->draws_before && memcmp(&a->box, &b->box, sizeof a->box) == 0 &&
           a->clears_color == b->clears_color && a->clears_depth == b->clears_depth &&
           a->clears_stencil == b->clears_stencil && (!a->clears_depth || a->depth == b->depth) &&
           (!a->clears_stencil || a->stencil == b->stencil) &&
           (!a->clears_color || color_gap(color_unpack(a->color), color_unpack(b->color)) <= UNSEEN_COLOR);
}

static bool wipes_agree(const Take *given, const Counted *given_draws, const Take *wanted, const Counted *wanted_draws,
                        Finding *finding)
{
    Wipe *a = wipes_of(given, given_draws), *b = wipes_of(wanted, wanted_draws);
    bool agree = arrlen(a) == arrlen(b);
    for (ptrdiff_t i = 0; agree && i < arrlen(a); i++)
        agree = same_wipe(&a[i], &b[i]);
    arrfree(a);
    arrfree(b);
    return agree ||
           finding_report(finding, OFF_BY_A_STATE, "a clear after the first draw is missing, wrong or one too many");
}

static bool targets_agree(const Frame *given, const Frame *wanted, Finding *finding)
{
    static const char *const formats[] = {
        [DEPTH_NONE] = "nothing", [DEPTH_16] = "16 bits", [DEPTH_24] = "24 bits", [DEPTH_FLOAT] = "floats"};
    const Clear a = backdrop_of(given), b = backdrop_of(wanted);
    if (given->target.depth_format != wanted->target.depth_format)
        return finding_report(finding, OFF_BY_A_STATE, "the depth buffer holds %s instead of %s",
                              formats[given->target.depth_format], formats[wanted->target.depth_format]);
    if (a.depth != b.depth)
        return finding_report(finding, OFF_BY_A_STATE, "depth is cleared to %s instead of %s", SPELL(a.depth),
                              SPELL(b.depth));
    if (a.stencil != b.stencil)
        return finding_report(finding, OFF_BY_A_STATE, "the stencil is cleared to %d instead of %d", a.stencil,
                              b.stencil);
    return color_gap(color_unpack(a.color), color_unpack(b.color)) <= UNSEEN_COLOR ||
           finding_report(finding, OFF_BY_A_STATE, "the background has the wrong colour");
}

static bool mistakes_agree(MistakeSet given, MistakeSet wanted, Finding *finding)
{
    const MistakeSet differing = given ^ wanted;
    if (!differing)
        return true;
    const Mistake first = (Mistake)__builtin_ctz(differing);
    const int count = __builtin_popcount(differing);
    finding_report(finding, 1 - powf(1 - OFF_BY_A_STATE, (float)count), "the mistake %s is %s",
                   mistake_info(first)->name, mistakes_have(given, first) ? "on" : "off, and should be on");
    return count > 1 && finding_report(finding, finding->off, "%s, and %d more %s", finding->reason, count - 1,
                                       count > 2 ? "differ" : "differs");
}

bool takes_agree(const Take *given, const Take *wanted, Duel *duel, Finding *finding)
{
    Counted *given_draws = counted_draws(given), *wanted_draws = counted_draws(wanted);
    *finding = (Finding){0};
    duel->notation = wanted->notation;
    duel->last_digit = wanted->output.last_digit > 0 ? wanted->output.last_digit : LAST_DIGIT;
    const bool agree = draws_agree(given, given_draws, wanted, wanted_draws, duel, finding) &&
                       targets_agree(given->frame, wanted->frame, finding) &&
                       wipes_agree(given, given_draws, wanted, wanted_draws, finding) &&
                       mistakes_agree(given->mistakes, wanted->mistakes, finding);
    arrfree(given_draws);
    arrfree(wanted_draws);
    return agree;
}
