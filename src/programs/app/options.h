/* options.h: the command line, read into plain values. The table in options.c also writes the help. */
#pragma once
#include <stdint.h>

#include "base/problem.h"
#include "classroom/slide.h"
#include "gl/shaders.h"

typedef enum Option {
    OPTION_OUTPUT,
    OPTION_PATH,
    OPTION_VIEW,
    OPTION_RENDER_TARGET,
    OPTION_WINDOW,
    OPTION_FIGURE,
    OPTION_OBSERVER,
    OPTION_DURATION,
    OPTION_SWEEP,
    OPTION_AGAINST,
    OPTION_AGAINST_SLIDE,
    OPTION_CSV,
    OPTION_DRAW,
    OPTION_VERTEX,
    OPTION_PIXEL,
    OPTION_FROM,
    OPTION_TO,
    OPTION_AS,
    OPTION_ORDER,
    OPTION_POINT,
    OPTION_SEED,
    OPTION_STARTER,
    OPTION_THEME,
    OPTION_TEXT_SIZE,
    OPTION_PRESENT,
    OPTION_JSON,
    OPTION_SIZE,
    OPTION_TIME,
    OPTION_SET,
    OPTION_MISTAKE,
    OPTION_SLIDE,
    OPTION_SHADERS,
    OPTION_HANDEDNESS, /* these four are in the order of Switch */
    OPTION_MAJORNESS,
    OPTION_VECTORS,
    OPTION_DEPTH,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

typedef uint64_t OptionSet;
#define OPTION_BIT(option) ((OptionSet)1 << (option))

/* Those that go with any SUBJECT: OPTION_SIZE to OPTION_DEPTH. */
#define SUBJECT_OPTIONS (OPTION_BIT(OPTION_DEPTH + 1) - OPTION_BIT(OPTION_SIZE))

/* Strings point into argv. A value that was not given is zero, unless a default is named here. */
typedef struct Options {
    OptionSet given;
    const char **arguments;         /* the words that are not options: an array of base/array.h */
    const char *text[OPTION_COUNT]; /* each option's value as it was typed, or NULL */

    int width, height; /* 1280 x 720 */
    float seconds;
    double duration;
    int observer[2];                   /* a Space, or SPACE_COUNT for none; the two differ for a morph */
    double sweep[2];                   /* if --sweep gives its ends */
    const char **settings, **mistakes; /* every --set and --mistake: arrays of base/array.h */
    int slide, against_slide;          /* counted from 1 */
    Convention convention;
    SlidePath path;
    View view;
    ShaderExercise starter;
    int render_target, draw, vertex, pixel[2]; /* any whole numbers: the command knows the valid range */
    double point[3];
    uint32_t seed;
    bool light_theme;
    int text_percent; /* 100 */
} Options;

static inline bool options_have(const Options *options, Option option)
{
    return (options->given & OPTION_BIT(option)) != 0;
}

/* argv[0] is skipped. Call options_free whatever the result. */
bool options_parse(int argc, char **argv, Options *options, Problem *problem);
void options_free(Options *options);

typedef struct OptionInfo {
    const char *name;  /* without the dashes */
    const char *value; /* what follows it, as the help shows it; NULL if nothing does */
    const char *help;
    char letter; /* of its short form, or 0 */
} OptionInfo;

const OptionInfo *option_info(Option option);

/* Changes the slide as --set, --mistake, --time, --path, --view, --render-target, --observer and the four switches ask.
 */
bool options_apply(const Options *options, Slide *slide, Problem *problem);
