/* options.c: any words, one a line, are refused in one line or give options within their limits. No command is run. */
#include "app/command.h"
#include "base/array.h"
#include "base/image.h"
#include "fuzz/fuzz.h"

static void apply_to_every_lesson(const Options *options)
{
    for (int i = 0; i < lesson_count(); i++) {
        const Lesson *lesson = lesson_at(i);
        Slide slide = slide_for_lesson(lesson);
        Problem problem = {0};
        FUZZ_REQUIRE(options_apply(options, &slide, &problem) || fuzz_is_one_line(&problem));
        for (int k = 0; k < lesson->parameter_count; k++)
            FUZZ_REQUIRE(slide.code.values[k] >= parameter_domain(&lesson->parameters[k]).min &&
                         slide.code.values[k] <= parameter_domain(&lesson->parameters[k]).max);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text text = fuzz_text(data, size);
    char **words = NULL;
    arrput(words, "southpaw");
    for (char *word = text.bytes, *end; (end = strchr(word, '\n')); word = end + 1) {
        *end = '\0';
        arrput(words, word);
    }
    arrput(words, NULL);

    Options options;
    Problem problem = {0};
    if (command_parse((int)arrlen(words) - 1, words, &options, &problem)) {
        FUZZ_REQUIRE(options.width >= 1 && options.width <= IMAGE_SIZE_LIMIT);
        FUZZ_REQUIRE(options.height >= 1 && options.height <= IMAGE_SIZE_LIMIT);
        FUZZ_REQUIRE(options.seconds >= -SLIDE_MAX_SECONDS && options.seconds <= SLIDE_MAX_SECONDS);
        apply_to_every_lesson(&options);
    } else {
        FUZZ_REQUIRE(fuzz_is_one_line(&problem));
    }
    options_free(&options);
    arrfree(words);
    text_free(&text);
    return 0;
}
