/* why_shader.c: draws that an edited fragment shader loses. The probe runs the shader's own vertices, but the CPU
 * path's pixel code, so this can only be seen by holding the probe's picture against the one that OpenGL drew. */
#include "inspect/evidence.h"

/* What a pixel has in place of its draw. */
typedef enum Blank { BLANK_FOG, BLANK_BEHIND, BLANK_BLACK, BLANK_NONE } Blank;

typedef struct Tally {
    uint64_t pixels[BLANK_NONE + 1]; /* those that are blank for the probe too are left out */
} Tally;

bool why_name_edited_shaders(FramePath path, Text *names)
{
    const unsigned edited = path.gl ? gl_shaders_edited(gl_shaders(path.gl)) : 0;
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        if (edited & 1u << file)
            text_printf(names, "%s%s", names->length ? ", " : "", gl_shader_file_name(file));
    return names->length > 0;
}

static bool look_alike(Argb a, Argb b)
{
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > COMPARE_COLOR_TOLERANCE)
            return false;
    return true;
}

/* The colour that the first draw onto the back buffer finds. */
static Argb backdrop_of(const Frame *frame)
{
    Argb backdrop = 0;
    for (const Command *command = frame->commands; command < frame->commands + arrlen(frame->commands); command++) {
        if (pass_is_off_screen(command_pass(frame, *command)))
            continue;
        if (command->kind == COMMAND_DRAW)
            break;
        if (frame->clears[command->index].clears_color)
            backdrop = frame->clears[command->index].color;
    }
    return backdrop;
}

/* `draw` may be NULL. */
static Blank blank_of(const Draw *draw, Argb backdrop, Argb color, float depth_gap)
{
    if (depth_gap > 2.0f / 65535) /* two steps of the coarsest z-buffer: the fragment was not written */
        return BLANK_BEHIND;
    if (draw && draw->fog->source != FOG_OFF && look_alike(color, color_pack(draw->fog->color)))
        return BLANK_FOG;
    return look_alike(color, backdrop) ? BLANK_BEHIND : look_alike(color, 0) ? BLANK_BLACK : BLANK_NONE;
}

/* A few pixels on its edges may belong to a neighbour in OpenGL's picture. */
static const char *loss_of(const Tally *tally)
{
    static const char *const losses[BLANK_NONE] = {"in the fog's colour", "as what lies behind it", "black"};
    Blank chief = 0;
    for (Blank blank = 0; blank < BLANK_NONE; blank++)
        chief = tally->pixels[blank] > tally->pixels[chief] ? blank : chief;
    return tally->pixels[chief] > 20 * tally->pixels[BLANK_NONE] ? losses[chief] : NULL;
}

void why_note_shader_losses(Evidence *evidence, const int32_t *last_draw, Shot probed, Shot drawn)
{
    const Frame *frame = evidence->path.frame;
    const uint32_t count = frame_draw_count(frame);
    const Argb backdrop = backdrop_of(frame);
    Tally *tallies = memory_allocate(count, sizeof *tallies), whole = {0};
    for (size_t i = 0; i < image_pixel_count(drawn.color); i++) {
        const bool has_draw = last_draw[i] != NO_DRAW,
                   as_probed = look_alike(drawn.color->pixels[i], probed.color->pixels[i]);
        const Blank blank = blank_of(has_draw ? &frame->draws[last_draw[i]] : NULL, backdrop, drawn.color->pixels[i],
                                     as_probed ? 0 : fabsf(drawn.depth[i] - probed.depth[i]));
        if (blank != BLANK_NONE && as_probed)
            continue;
        whole.pixels[blank]++;
        if (has_draw)
            tallies[last_draw[i]].pixels[blank]++;
    }
    for (uint32_t i = 0; i < count; i++) /* a blended draw has no pixel to itself, so it goes by the whole picture */
        evidence[i].shader_loss = loss_of(evidence[i].draw->output->blends ? &whole : &tallies[i]);
    free(tallies);
}
