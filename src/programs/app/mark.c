#include "app/mark.h"

#include "app/exhibit.h"
#include "app/verdicts.h"

typedef struct Side {
    const char *name;
    Options options;
    Image file; /* empty unless it is a PNG */
    Exhibit exhibit;
} Side;

/* Both sides are seen at one size and moment. The other options change the submission alone. */
static Options reference_options(const Options *options)
{
    Options reference = {.given = options->given & OPTION_BIT(OPTION_TIME),
                         .width = options->width,
                         .height = options->height,
                         .seconds = options->seconds,
                         .path = options->path,
                         .slide = options->against_slide};
    if (options_have(options, OPTION_AGAINST_SLIDE))
        reference.given |= OPTION_BIT(OPTION_SLIDE);
    return reference;
}

/* A PNG settles the size, unless --size or the other PNG has already. */
static bool read_file(Side *side, Side *other, bool *size_settled, Problem *problem)
{
    if (!text_ends_with(side->name, ".png"))
        return true;
    const OptionSet changes = SUBJECT_OPTIONS & ~(OPTION_BIT(OPTION_SIZE) | OPTION_BIT(OPTION_TIME));
    if (side->options.given & changes & ~OPTION_BIT(OPTION_SLIDE))
        return problem_set(problem, "%s is already drawn, so options cannot change it; leave them out", side->name);
    if (!image_read(side->name, &side->file, problem))
        return false;
    const int width = side->file.width, height = side->file.height;
    if (*size_settled && (width != side->options.width || height != side->options.height))
        return problem_set(problem, "%s is %dx%d, but the other picture is %dx%d; render both with the same --size",
                           side->name, width, height, side->options.width, side->options.height);
    other->options.width = width;
    other->options.height = height;
    *size_settled = true;
    return true;
}

static bool open_scene(Side *side, Problem *problem)
{
    return side->file.pixels || exhibit_open(&side->exhibit, side->name, &side->options, problem);
}

/* Whichever path and view the slide was saved with, it is the GL picture that is marked, unless --path says cpu. */
static const Image *picture_of(Side *side, Problem *problem)
{
    if (side->file.pixels)
        return &side->file;
    Renderer *renderer = exhibit_draw(&side->exhibit, side->options.path, problem);
    return renderer ? renderer_picture(renderer) : NULL;
}

static bool mark_pair(Side *submission, Side *reference, Verdict **verdicts, Problem *problem)
{
    const Image *given = picture_of(submission, problem), *wanted = given ? picture_of(reference, problem) : NULL;
    if (!wanted)
        return false;
    const Exhibit *exhibit = &submission->exhibit;
    const Verdict verdict = {.slide = deck_count(&exhibit->deck) > 1 ? exhibit->index + 1 : 0,
                             .lesson = exhibit->take ? exhibit->slide.lesson->name : NULL,
                             .difference = compare_shots((Shot){given, NULL}, (Shot){wanted, NULL})};
    arrput(*verdicts, verdict);
    return true;
}

static bool mark_slide(Side *submission, Side *reference, int index, Verdict **verdicts, Problem *problem)
{
    const bool given = index < deck_count(&submission->exhibit.deck),
               wanted = index < deck_count(&reference->exhibit.deck);
    if (given && wanted)
        return exhibit_select(&submission->exhibit, index, problem) &&
               exhibit_select(&reference->exhibit, index, problem) &&
               mark_pair(submission, reference, verdicts, problem);

    const size_t pixels = (size_t)submission->options.width * (size_t)submission->options.height;
    const Verdict unmatched = {.slide = index + 1,
                               .difference = {.pixel_count = pixels,
                                              .differing_pixels = pixels,
                                              .color_pixels = pixels,
                                              .max_difference = 255},
                               .note =
                                   given ? "The reference has no such slide." : "The submission has no such slide."};
    arrput(*verdicts, unmatched);
    return true;
}

/* Two decks are marked slide by slide, unless an option names a slide. */
static bool mark_sides(Side *submission, Side *reference, Verdict **verdicts, Problem *problem)
{
    const int reference_count = deck_count(&reference->exhibit.deck);
    if (!subject_is_deck(submission->exhibit.kind) || !subject_is_deck(reference->exhibit.kind) ||
        options_have(&reference->options, OPTION_SLIDE))
        return mark_pair(submission, reference, verdicts, problem);
    if (options_have(&submission->options, OPTION_SLIDE))
        return reference_count == 1 ? mark_pair(submission, reference, verdicts, problem)
                                    : mark_slide(submission, reference, submission->exhibit.index, verdicts, problem);
    for (int i = 0; i < GREATER(deck_count(&submission->exhibit.deck), reference_count); i++)
        if (!mark_slide(submission, reference, i, verdicts, problem))
            return false;
    return true;
}

static void close_side(Side *side)
{
    exhibit_close(&side->exhibit);
    image_destroy(&side->file);
}

static bool mark_submission(const Options *options, Verdict **verdicts, Problem *problem)
{
    if (!options_have(options, OPTION_AGAINST))
        return problem_set(problem, "--path and --against-slide are for marking; add --against, or leave them out");
    if (!arrlen(options->arguments))
        return problem_set(problem, "there is nothing to mark; write southpaw compare SUBMISSION --against REFERENCE");
    if (options->path != PATH_GL && options->path != PATH_CPU)
        return problem_set(problem, "marking draws with one path; give --path gl or --path cpu");

    Side submission = {.name = options->arguments[0], .options = *options};
    Side reference = {.name = options->text[OPTION_AGAINST], .options = reference_options(options)};
    bool size_settled = options_have(options, OPTION_SIZE);
    const bool marked = read_file(&reference, &submission, &size_settled, problem) &&
                        read_file(&submission, &reference, &size_settled, problem) &&
                        open_scene(&submission, problem) && open_scene(&reference, problem) &&
                        mark_sides(&submission, &reference, verdicts, problem);
    close_side(&submission);
    close_side(&reference);
    return marked;
}

bool mark_is_asked_for(const Options *options)
{
    return options->given & (OPTION_BIT(OPTION_AGAINST) | OPTION_BIT(OPTION_AGAINST_SLIDE) | OPTION_BIT(OPTION_PATH));
}

Status command_mark(const Options *options, Problem *problem)
{
    Verdict *verdicts = NULL;
    Status status = STATUS_REFUSED;
    if (mark_submission(options, &verdicts, problem))
        status = verdicts_print(verdicts, "The pictures", options_have(options, OPTION_JSON));
    arrfree(verdicts);
    return status;
}
