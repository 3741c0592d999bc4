#include "model/obj/mtl.h"

#include <math.h>
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "model/prepare.h"

/* Takes up to `most` numbers, and returns how many there were. */
static int read_numbers(Words *words, int most, float *numbers)
{
    int count = 0;
    for (double number; count < most && words_try_number(words, &number) && isfinite((float)number); count++)
        numbers[count] = (float)number;
    return count;
}

/* One number is a grey. Some exporters add an alpha, which "d" gives again. */
static bool read_color(Words *words, float color[4])
{
    float numbers[4];
    const int count = read_numbers(words, 4, numbers);
    if (count == 0 || count == 2 || words_line_has_more(words))
        return false;
    for (int i = 0; i < 3; i++)
        color[i] = numbers[count == 1 ? 0 : i];
    return true;
}

static bool read_scalar(Words *words, float *scalar)
{
    return read_numbers(words, 1, scalar) == 1 && !words_line_has_more(words);
}

/* Options, and then the filename: "map_Kd -s 2 2 -clamp on old wood.png". */
static bool read_map(Words *words, FileTexture *texture)
{
    float offset[3] = {0, 0, 0}, scale[3] = {1, 1, 1}, unused[3];
    bool clamps = false;
    for (;;) {
        const Words before = *words;
        const Word option = words_next(words);
        if (word_is_among(option, " -o -s -t -mm ")) {
            read_numbers(words, 3, word_is(option, "-o") ? offset : word_is(option, "-s") ? scale : unused);
        } else if (word_is(option, "-clamp")) {
            clamps = word_is(words_next(words), "on");
        } else if (word_is_among(option, " -blendu -blendv -bm -boost -cc -colorspace -imfchan -texres -type ")) {
            words_next(words);
        } else {
            *words = before;
            break;
        }
    }
    char *name = words_name(words);
    if (name[0]) {
        free(texture->name);
        *texture = contents_texture(name);
        texture->wrap[0] = texture->wrap[1] = clamps ? MODEL_CLAMP : MODEL_REPEAT;
        contents_map_upwards(texture, offset, scale);
    }
    free(name);
    return true;
}

static void name_what_is_not_drawn(Loading *loading, Word keyword)
{
    static const char *const kinds[][2] = {
        {" bump map_bump ", "bump maps"},
        {" norm map_kn ", "normal maps"},
        {" disp map_disp ", "displacement maps"},
        {" map_ks ", "specular maps"},
        {" map_ka ", "ambient maps"},
        {" map_ns map_pr ", "roughness maps"},
        {" refl map_refl ", "reflection maps"},
        {" map_pm ", "metalness maps"},
        {" ka km tf kt ni illum sharpness pr pm ps pc pcr aniso anisor ",
         NULL}, /* numbers for other ways of lighting */
    };
    size_t kind = 0;
    while (kind < COUNT_OF(kinds) && !word_is_among(keyword, kinds[kind][0]))
        kind++;
    if (kind == COUNT_OF(kinds))
        loading_leave_out(loading, "\"%.*s\" lines", WORD_SHOWN(keyword));
    else if (kinds[kind][1])
        loading_leave_out(loading, "%s", kinds[kind][1]);
}

/* "d" is opacity and "Tr" transparency. Exporters disagree about the second, so the first has the last word. */
static bool read_statement(Words *words, Word keyword, FileMaterial *material, bool *has_opacity)
{
    ModelMaterial *shown = &material->shown;
    float number;
    if (word_is_among(keyword, " kd ks ke "))
        return read_color(words, word_is(keyword, "kd")   ? shown->diffuse
                                 : word_is(keyword, "ks") ? shown->specular
                                                          : shown->emissive);
    if (word_is(keyword, "ns"))
        return read_scalar(words, &shown->power);
    if (word_is_among(keyword, " d tr ")) {
        if (!read_scalar(words, &number))
            return false;
        if (word_is(keyword, "d") || !*has_opacity)
            shown->diffuse[3] = word_is(keyword, "d") ? number : 1 - number;
        *has_opacity |= word_is(keyword, "d");
        return true;
    }
    if (word_is(keyword, "map_kd"))
        return read_map(words, &material->textures[ROLE_COLOR]);
    if (word_is(keyword, "map_d"))
        return read_map(words, &material->textures[ROLE_OPACITY]);
    if (word_is_among(keyword, " map_ke map_emissive "))
        return read_map(words, &material->textures[ROLE_GLOW]);
    name_what_is_not_drawn(words->loading, keyword);
    return true;
}

static void read_materials(Loading *loading, const Text *file, const char *filename, MaterialName **names)
{
    Words words = words_open(loading, file);
    words.progress[1] = 0;
    FileMaterial *material = NULL;
    bool has_opacity = false;
    while (words_next_line(&words)) {
        const Word keyword = words_next(&words);
        if (word_is(keyword, "newmtl")) {
            char *name = words_name(&words);
            shput(*names, name, (uint32_t)arrlenu(loading->contents.materials));
            free(name);
            arrput(loading->contents.materials, contents_material(0.6f));
            material = &arrlast(loading->contents.materials);
            has_opacity = false;
        } else if (!material || !read_statement(&words, keyword, material, &has_opacity)) {
            loading_leave_out(loading, "line %u of %s (not understood)", words.line, filename_without_folder(filename));
        }
    }
}

static bool read_file(Loading *loading, const char *filename, MaterialName **names, Problem *problem)
{
    Text file = {0};
    const bool read = loading_read_companion(loading, filename, &file, problem);
    if (read) {
        prepare_text(&file);
        read_materials(loading, &file, filename, names);
    }
    text_free(&file);
    return read;
}

/* Whether the statement is a list of files that are all there. */
static bool read_list(Words statement, MaterialName **names)
{
    bool read = true;
    for (Word word; read && (word = words_next(&statement)).length > 0;) {
        Text filename = {0};
        text_append_bytes(&filename, word.start, (size_t)word.length);
        read = read_file(statement.loading, filename.bytes, names, &(Problem){0});
        text_free(&filename);
    }
    return read;
}

/* When a model and its materials are renamed together, the statement keeps the old name. */
static bool read_namesake(Loading *loading, MaterialName **names)
{
    const char *model = filename_without_folder(loading->filename);
    Text filename = {0};
    text_printf(&filename, "%.*s.mtl", (int)(strlen(model) - strlen(".obj")), model);
    const bool read = read_file(loading, filename.bytes, names, &(Problem){0});
    text_free(&filename);
    return read;
}

bool mtl_read(Words *statement, MaterialName **names)
{
    const Words list = *statement;
    char *filename = words_name(statement);
    Problem problem;
    const bool read = read_file(statement->loading, filename, names, &problem) || read_list(list, names) ||
                      read_namesake(statement->loading, names);
    if (!read)
        loading_warn(statement->loading, "%s", problem.text);
    free(filename);
    return read;
}
