/* undo.c: a step holds only the parts of the work that changed, as they were on its other side. Swapping those with
 * the work undoes it, and swapping again redoes it. */
#include "viewer/work/undo.h"

#include <string.h>

#include "base/number.h"

#define SWAP(a, b)                                                                                                     \
    do {                                                                                                               \
        const __typeof__(a) held = (a);                                                                                \
        (a) = (b);                                                                                                     \
        (b) = held;                                                                                                    \
    } while (0)

/* `count` slides of a deck from `first` on, and the title and slides that take their place. */
typedef struct Splice {
    int first, count;
    Deck other;
} Splice;

struct UndoStep {
    Splice now[TRACK_COUNT], original[TRACK_COUNT];
    bool has_file, has_quiz, has_shader[SHADER_FILE_COUNT];
    DeckFile file;
    Quiz quiz;
    GlShaders shaders;
    Place before, after;
};

/* ---- Decks ---- */

static Deck part_of(const Deck *deck, int first, int count)
{
    Deck part = *deck;
    part.slides = NULL;
    for (int i = 0; i < count; i++)
        arrput(part.slides, deck->slides[first + i]);
    return part;
}

/* What turns `from` into `to`: all that lies between the slides that they begin and end with alike. */
static Splice splice_between(const Deck *from, const Deck *to)
{
    const int from_count = deck_count(from), to_count = deck_count(to), shorter = LESSER(from_count, to_count);
    int head = 0, tail = 0;
    while (head < shorter && slide_equal(&from->slides[head], &to->slides[head]))
        head++;
    while (head + tail < shorter && slide_equal(&from->slides[from_count - 1 - tail], &to->slides[to_count - 1 - tail]))
        tail++;
    return (Splice){head, from_count - head - tail, part_of(to, head, to_count - head - tail)};
}

static void splice_swap(Splice *splice, Deck *deck)
{
    Deck taken = part_of(deck, splice->first, splice->count);
    const int added = deck_count(&splice->other);
    const int count = deck_count(deck), rest = count - splice->first - splice->count;
    if (added > splice->count)
        arrsetlen(deck->slides, (size_t)(count + added - splice->count));
    if (added != splice->count && rest)
        memmove(&deck->slides[splice->first + added], &deck->slides[count - rest], (size_t)rest * sizeof(Slide));
    for (int i = 0; i < added; i++)
        deck->slides[splice->first + i] = splice->other.slides[i];
    for (int i = added; i < splice->count; i++)
        (void)arrpop(deck->slides);
    memcpy(deck->title, splice->other.title, sizeof deck->title);
    deck_free(&splice->other);
    *splice = (Splice){splice->first, added, taken};
}

static bool splice_is_empty(const Splice *splice)
{
    return splice->count == 0 && deck_count(&splice->other) == 0;
}

static bool splice_edits(const Splice *splice, const Deck *deck)
{
    bool edits = splice->count != deck_count(&splice->other) || strcmp(splice->other.title, deck->title) != 0;
    for (int i = 0; !edits && i < splice->count; i++)
        edits = !slide_same_edits(&deck->slides[splice->first + i], &splice->other.slides[i]);
    return edits;
}

/* ---- Steps ---- */

static void step_free(UndoStep *step)
{
    for (TrackKind kind = 0; kind < TRACK_COUNT; kind++) {
        deck_free(&step->now[kind].other);
        deck_free(&step->original[kind].other);
    }
    deck_free(&step->file.saved);
    gl_shaders_free(&step->shaders);
}

/* Returns whether it holds an edit. */
static bool step_between(UndoStep *step, const UserWork *from, const UserWork *to)
{
    *step = (UndoStep){.before = from->place, .after = to->place};
    step->has_file = from->file.opening != to->file.opening;
    step->has_quiz = from->quiz.seed != to->quiz.seed || from->quiz.questions[0].scene != to->quiz.questions[0].scene;
    bool edits = step->has_file || step->has_quiz;
    if (step->has_file) {
        step->file = to->file;
        step->file.saved = deck_copy(&to->file.saved);
    }
    for (TrackKind kind = 0; kind < TRACK_COUNT; kind++) {
        step->now[kind] = splice_between(&from->tracks[kind].now, &to->tracks[kind].now);
        step->original[kind] = splice_between(&from->tracks[kind].original, &to->tracks[kind].original);
        edits |= !splice_is_empty(&step->original[kind]) || splice_edits(&step->now[kind], &from->tracks[kind].now);
    }
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        const char *text = text_string(&to->shaders.files[file]);
        edits |= step->has_shader[file] = strcmp(text_string(&from->shaders.files[file]), text) != 0;
        if (step->has_shader[file])
            text_append(&step->shaders.files[file], text);
    }
    step->quiz = to->quiz;
    return edits;
}

static void step_swap(UndoStep *step, UserWork *work)
{
    for (TrackKind kind = 0; kind < TRACK_COUNT; kind++) {
        splice_swap(&step->now[kind], &work->tracks[kind].now);
        splice_swap(&step->original[kind], &work->tracks[kind].original);
    }
    if (step->has_file)
        SWAP(step->file, work->file);
    if (step->has_quiz)
        SWAP(step->quiz, work->quiz);
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        if (step->has_shader[file])
            SWAP(step->shaders.files[file], work->shaders.files[file]);
}

/* Where slides were only edited, their panels and clocks stay as they are now. */
static void step_keep_viewing(UndoStep *step, const UserWork *work)
{
    for (TrackKind kind = 0; kind < TRACK_COUNT; kind++) {
        Splice *splice = &step->now[kind];
        for (int i = 0; splice_is_empty(&step->original[kind]) && i < splice->count; i++)
            slide_copy_viewing(&splice->other.slides[i], &work->tracks[kind].now.slides[splice->first + i]);
    }
}

/* ---- The history ---- */

static void forget_from(Undo *undo, int count)
{
    while (arrlen(undo->steps) > count) {
        UndoStep step = arrpop(undo->steps);
        step_free(&step);
    }
}

void undo_free(Undo *undo)
{
    forget_from(undo, 0);
    arrfree(undo->steps);
    work_free(&undo->seen);
}

void undo_accept(Undo *undo, const UserWork *work)
{
    work_free(&undo->seen);
    undo->seen = work_copy(work);
}

void undo_note(Undo *undo, const UserWork *work)
{
    if (!deck_count(&undo->seen.tracks[TRACK_LESSONS].now))
        undo_accept(undo, work);
    UndoStep step;
    const bool edits = step_between(&step, &undo->seen, work);
    step_swap(&step, &undo->seen);
    undo->seen.place = work->place;
    undo->seen.quiz = work->quiz;
    if (!edits) {
        step_free(&step);
        return;
    }
    forget_from(undo, undo->done);
    if (undo->done == UNDO_MOST_STEPS) {
        step_free(&undo->steps[0]);
        arrdel(undo->steps, 0);
    }
    arrput(undo->steps, step);
    undo->done = (int)arrlen(undo->steps);
}

bool undo_can_travel(const Undo *undo, int by)
{
    return undo->done + by >= 0 && undo->done + by <= arrlen(undo->steps);
}

bool undo_travel(Undo *undo, UserWork *work, int by)
{
    undo_note(undo, work);
    if (!undo_can_travel(undo, by))
        return false;
    UndoStep *step = &undo->steps[by < 0 ? undo->done - 1 : undo->done];
    step_keep_viewing(step, work);
    step_swap(step, work);
    work->place = by < 0 ? step->before : step->after;
    undo->done += by;
    undo_accept(undo, work);
    return true;
}
