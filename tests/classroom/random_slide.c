#include "classroom/random_slide.h"

#include <stdio.h>

static bool coin(Random *random)
{
    return random_below(random, 2);
}

static int below(Random *random, int count)
{
    return (int)random_below(random, (uint32_t)count);
}

static void shuffle_code(Random *random, const Lesson *lesson, SlideCode *code)
{
    for (int i = 0; i < lesson->parameter_count; i++) {
        const Parameter *parameter = &lesson->parameters[i];
        const Interval span = coin(random) ? parameter_domain(parameter) : (Interval){parameter->min, parameter->max};
        if (coin(random))
            code->values[i] = parameter_clamp(parameter, random_between(random, span.min, span.max));
    }
    for (int place = 0; place < lesson->row_count; place++) {
        const int other = below(random, place + 1), row = code->rows.order[place];
        code->rows.order[place] = code->rows.order[other];
        code->rows.order[other] = row;
        code->rows.off[place] = coin(random);
    }
}

static void shuffle_layout(Random *random, Slide *slide)
{
    SlideLayout *layout = &slide->layout;
    layout->path = (SlidePath)below(random, PATH_COUNT);
    layout->wipe = random_between(random, 0, 1);
    layout->view = (View)below(random, VIEW_COUNT);
    layout->lesson_panel = coin(random);
    layout->matrix_panel = coin(random);
    layout->tool = (SlideTool)below(random, TOOL_COUNT);
    layout->matrix = (SlideMatrix)below(random, SLIDE_MATRIX_COUNT);
    layout->step = below(random, 6);
    slide->inspector.vertex = below(random, 100000000);
    slide->inspector.observer.zoom = random_between(random, -3, 3);
}

Slide random_slide(Random *random)
{
    Slide slide = slide_for_lesson(lesson_at(below(random, lesson_count())));
    if (coin(random)) {
        slide.target = (SlideTarget){.kind = TARGET_CODE, .code = slide.code};
        shuffle_code(random, slide.lesson, &slide.target.code);
    }
    shuffle_code(random, slide.lesson, &slide.code);
    shuffle_layout(random, &slide);
    slide.camera.yaw = random_between(random, -720, 720);
    slide.camera.target[1] = random_between(random, -1e-6f, 1e-6f);
    slide.seconds = random_between(random, 0, 100);
    slide.playing = coin(random);
    slide.convention = convention_at(below(random, CONVENTION_COUNT));
    for (int count = below(random, 4); count; count--)
        slide.mistakes = mistakes_add(slide.mistakes, MISTAKE_BIT(below(random, MISTAKE_COUNT)));
    slide.exercise = coin(random);
    snprintf(slide.note, sizeof slide.note, "%.*s\t\"π\" \\u0000 %%n ##\n", below(random, 4), "abc");
    return slide;
}
