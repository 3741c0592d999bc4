/* why.c: gathers the evidence, and decides which findings are faults. The causes are in the other why_*.c files. */
#include <stdio.h>

#include "inspect/evidence.h"
#include "inspect/render_targets.h"

typedef enum Gravity {
    HARMLESS,
    FAULT_IF_ALONE, /* unless another piece or copy of the same mesh shows, as the near side of a box does */
    FAULT,
} Gravity;

static const struct {
    const char *name;
    Gravity gravity;
} causes[CAUSE_COUNT] = {
    [CAUSE_NONE] = {"none", HARMLESS},
    [CAUSE_NOTHING_DRAWN] = {"nothing-drawn", FAULT},
    [CAUSE_EMPTY_VIEWPORT] = {"empty-viewport", FAULT},
    [CAUSE_NAN_MATRIX] = {"nan-matrix", FAULT},
    [CAUSE_TRANSPOSED_MATRIX] = {"transposed-matrix", FAULT},
    [CAUSE_PRODUCT_ORDER] = {"product-order", FAULT},
    [CAUSE_SINGULAR_MATRIX] = {"singular-matrix", FAULT},
    [CAUSE_NAN_VERTICES] = {"nan-vertices", FAULT},
    [CAUSE_BEHIND_EYE] = {"behind-the-eye", FAULT_IF_ALONE},
    [CAUSE_OUTSIDE_NEAR] = {"outside-near-plane", FAULT_IF_ALONE},
    [CAUSE_OUTSIDE_FAR] = {"outside-far-plane", FAULT_IF_ALONE},
    [CAUSE_OUTSIDE_LEFT] = {"outside-left-plane", HARMLESS},
    [CAUSE_OUTSIDE_RIGHT] = {"outside-right-plane", HARMLESS},
    [CAUSE_OUTSIDE_TOP] = {"outside-top-plane", HARMLESS},
    [CAUSE_OUTSIDE_BOTTOM] = {"outside-bottom-plane", HARMLESS},
    [CAUSE_OUTSIDE_USER] = {"outside-user-plane", FAULT_IF_ALONE},
    [CAUSE_CULLED] = {"all-faces-culled", FAULT_IF_ALONE},
    [CAUSE_NO_AREA] = {"no-area", HARMLESS},
    [CAUSE_NO_PIXEL] = {"no-pixel-covered", HARMLESS},
    [CAUSE_SCISSORED] = {"scissored", FAULT_IF_ALONE},
    [CAUSE_FAILED_ALPHA] = {"failed-alpha-test", FAULT_IF_ALONE},
    [CAUSE_FAILED_STENCIL] = {"failed-stencil-test", FAULT},
    [CAUSE_FAILED_DEPTH] = {"failed-depth-test", FAULT},
    [CAUSE_HIDDEN] = {"hidden", HARMLESS},
    [CAUSE_WRITE_MASK] = {"write-mask", HARMLESS},
    [CAUSE_NO_LIGHT] = {"no-light", FAULT},
    [CAUSE_NO_MATERIAL] = {"no-material", FAULT},
    [CAUSE_NO_NORMALS] = {"no-normals", FAULT},
    [CAUSE_LIGHT_OUT_OF_REACH] = {"light-out-of-reach", FAULT_IF_ALONE},
    [CAUSE_NOT_LIT] = {"not-lit", FAULT_IF_ALONE},
    [CAUSE_BLACK_COLOR] = {"black-colour", HARMLESS},
    [CAUSE_BLACK_TEXTURE] = {"black-texture", HARMLESS},
    [CAUSE_WHOLLY_FOGGED] = {"wholly-fogged", FAULT_IF_ALONE},
    [CAUSE_TRANSPARENT] = {"transparent", FAULT_IF_ALONE},
    [CAUSE_SAME_COLOR] = {"same-colour", HARMLESS},
    [CAUSE_CLEARED_AFTERWARDS] = {"cleared-afterwards", FAULT},
    [CAUSE_EDITED_SHADER] = {"edited-shader", FAULT},
};

/* The paths may round a few pixels differently, so only a draw of this many counts as shown by one and not the other.
 */
enum { PLAINLY_VISIBLE_PIXELS = 16 };

const char *why_cause_name(Cause cause)
{
    return causes[cause].name;
}

Diagnosis diagnose(Cause cause, const char *remedy, const char *format, ...)
{
    Diagnosis result = {.cause = cause, .remedy = remedy};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.statement, sizeof result.statement, format, arguments);
    va_end(arguments);
    return result;
}

/* ---- Evidence */

static const VertexSource *source_for_probe(FramePath path, const Survey *survey)
{
    return path.gl ? &survey->source : NULL;
}

static bool box_covers(PixelBox outer, PixelBox inner)
{
    return box_contains(outer, inner.left, inner.top) && box_contains(outer, inner.right - 1, inner.bottom - 1);
}

/* Only for the back buffer, and only if nothing copies what is drawn there before it is wiped. */
static void note_later_clears(Evidence *evidence, const Frame *frame)
{
    PixelBox wiped = {0, 0, 0, 0};
    if (frame_reads(frame, TEXELS_BACK_BUFFER))
        return;
    for (size_t i = arrlenu(frame->commands); i-- > 0;) {
        const uint32_t index = frame->commands[i].index;
        if (pass_is_off_screen(command_pass(frame, frame->commands[i])))
            continue;
        if (frame->commands[i].kind == COMMAND_DRAW)
            evidence[index].cleared_afterwards =
                box_covers(wiped, raster_bounds(frame->draws[index].raster, frame->target));
        else if (frame->clears[index].clears_color && !box_covers(wiped, frame->clears[index].box))
            wiped = frame->clears[index].box;
    }
}

/* One Evidence for each draw, for the caller to free. `path` is the survey's, or the same frame on the CPU path.
 * `edited` is NULL, or the picture that edited shaders drew. */
static Evidence *count_fragments(FramePath path, const Survey *survey, const Shot *edited, CpuRenderer *cpu)
{
    const Frame *frame = path.frame;
    const size_t pixel_count = (size_t)frame->target.width * (size_t)frame->target.height;
    DrawCounts *counts = memory_allocate(frame_draw_count(frame), sizeof *counts);
    int32_t *last_draw = memory_allocate(pixel_count, sizeof *last_draw);
    Image picture = edited ? image_create(frame->target.width, frame->target.height) : (Image){0};
    cpu_probe(cpu, frame,
              &(Probe){.source = source_for_probe(path, survey),
                       .counts = counts,
                       .last_draw = last_draw,
                       .picture = edited ? &picture : NULL});

    Evidence *evidence = memory_allocate(frame_draw_count(frame), sizeof *evidence);
    for (uint32_t i = 0; i < frame_draw_count(frame); i++) {
        evidence[i] = (Evidence){
            .path = path, .index = i, .draw = &frame->draws[i], .surveyed = &survey->draws[i], .counts = counts[i]};
        if (frame->draws[i].output->blends || pass_is_off_screen(frame->draws[i].pass))
            evidence[i].final_pixels = counts[i].fragments[FRAGMENT_WRITTEN] - counts[i].unchanged;
    }
    note_later_clears(evidence, frame);
    for (size_t i = 0; i < pixel_count; i++)
        if (last_draw[i] != NO_DRAW)
            evidence[last_draw[i]].final_pixels++;
    if (edited) {
        float *depths = memory_allocate(pixel_count, sizeof *depths);
        cpu_read_depth(cpu, NULL, depths);
        why_note_shader_losses(evidence, last_draw, (Shot){&picture, depths}, *edited);
        free(depths);
    }
    image_destroy(&picture);
    free(counts);
    free(last_draw);
    return evidence;
}

static bool lost_to_depth_test(DrawCounts counts)
{
    return counts.fragments[FRAGMENT_FAILED_DEPTH] && !counts.fragments[FRAGMENT_WRITTEN];
}

/* Tells a draw that is hidden from one that could never pass: runs the frame again with no draw writing depth. */
static void test_against_cleared_depth(Evidence *evidence, const Survey *survey, CpuRenderer *cpu)
{
    Frame trial = *survey->path.frame; /* borrows everything but the draws */
    const uint32_t count = frame_draw_count(&trial);
    bool needed = false;
    for (uint32_t i = 0; i < count; i++)
        needed |= lost_to_depth_test(evidence[i].counts);
    if (!needed)
        return;

    Output *outputs = memory_allocate(count, sizeof *outputs);
    DrawCounts *counts = memory_allocate(count, sizeof *counts);
    trial.draws = NULL;
    for (uint32_t i = 0; i < count; i++) {
        outputs[i] = *evidence[i].draw->output;
        outputs[i].writes_depth = false;
        arrput(trial.draws, *evidence[i].draw);
        trial.draws[i].output = &outputs[i];
    }
    cpu_probe(cpu, &trial, &(Probe){.source = source_for_probe(survey->path, survey), .counts = counts});
    for (uint32_t i = 0; i < count; i++) /* a second pass that asks for EQUAL relies on the first */
        evidence[i].fails_cleared_depth =
            lost_to_depth_test(counts[i]) && (outputs[i].depth_comparison != COMPARE_EQUAL || i == 0);
    arrfree(trial.draws);
    free(outputs);
    free(counts);
}

/* ---- Judgement */

static bool shows_in_probe(const Evidence *evidence)
{
    const DrawCounts counts = evidence->counts;
    const uint64_t written = counts.fragments[FRAGMENT_WRITTEN];
    return evidence->final_pixels && !evidence->cleared_afterwards && counts.black < written &&
           counts.wholly_fogged < written && counts.unchanged < written;
}

static bool shows(const Evidence *evidence)
{
    return shows_in_probe(evidence) && !evidence->shader_loss;
}

typedef struct ShownMesh {
    const Block *key; /* for a map of base/array.h */
    uint32_t value;   /* the stride: a frame's scratch block holds the vertices of unrelated draws */
} ShownMesh;

typedef struct Inquiry {
    const Survey *survey;
    CpuRenderer *cpu;
    Evidence *evidence;
    Evidence *on_cpu_path; /* found when first needed */
    ShownMesh *shown_meshes;
    Text edited_shaders;
} Inquiry;

static bool has_company(Inquiry *inquiry, const Draw *draw)
{
    const Block *block = draw->vertices.block;
    const ptrdiff_t found = hmgeti(inquiry->shown_meshes, block);
    return found >= 0 && inquiry->shown_meshes[found].value == draw->vertices.stride;
}

/* Whatever its cause, a draw that Direct3D shows and the GL path does not is a fault. */
static bool shows_on_cpu_path_alone(Inquiry *inquiry, uint32_t draw)
{
    if (!inquiry->survey->path.gl || shows(&inquiry->evidence[draw]))
        return false;
    if (!inquiry->on_cpu_path)
        inquiry->on_cpu_path =
            count_fragments((FramePath){inquiry->survey->path.frame, .gl = NULL}, inquiry->survey, NULL, inquiry->cpu);
    return shows(&inquiry->on_cpu_path[draw]) && inquiry->on_cpu_path[draw].final_pixels >= PLAINLY_VISIBLE_PIXELS;
}

static Diagnosis examine(const Evidence *evidence)
{
    if (evidence->shader_loss && shows_in_probe(evidence))
        return diagnose(CAUSE_EDITED_SHADER, NULL, "It reaches its pixels, but they come out %s",
                        evidence->shader_loss);
    const Diagnosis symptom = shows(evidence)                     ? (Diagnosis){.cause = CAUSE_NONE}
                              : evidence_fragment_count(evidence) ? why_fragments_unseen(evidence)
                                                                  : why_no_fragments(evidence);
    return symptom.cause == CAUSE_EMPTY_VIEWPORT ? symptom : why_blame_matrices(evidence, symptom);
}

static WhyFinding finding_from(int draw, const Diagnosis *found, bool is_fault)
{
    WhyFinding finding = {.draw = draw, .cause = found->cause, .is_fault = is_fault};
    snprintf(finding.message, sizeof finding.message, "%s%s%s.", found->statement, found->remedy ? "; " : "",
             found->remedy ? found->remedy : "");
    return finding;
}

static void name_target(WhyFinding *finding, const Frame *frame, const Pass *pass)
{
    const RenderTargetName name = render_target_name(frame, pass);
    const size_t length = strlen(finding->message);
    snprintf(finding->message + length, sizeof finding->message - length, " It goes to %s (%s).", name.brief,
             name.kind);
}

static void judge(Why *why, Inquiry *inquiry, uint32_t draw)
{
    Diagnosis found = examine(&inquiry->evidence[draw]);
    if (found.cause == CAUSE_NONE)
        return;
    const Gravity gravity = found.excused ? HARMLESS : causes[found.cause].gravity;
    const bool gl_alone = shows_on_cpu_path_alone(inquiry, draw);
    const bool is_fault = gl_alone || gravity == FAULT ||
                          (gravity == FAULT_IF_ALONE && !has_company(inquiry, inquiry->evidence[draw].draw));

    char remedy[224];
    const char *edited = text_string(&inquiry->edited_shaders);
    if (found.cause == CAUSE_EDITED_SHADER)
        snprintf(remedy, sizeof remedy, "look at the edited %s", edited);
    else
        snprintf(remedy, sizeof remedy, "the CPU path shows it, so look at the conversion or the %s%s",
                 *edited ? "edited " : "shader", edited);
    if (found.cause == CAUSE_EDITED_SHADER || (gl_alone && found.cause > CAUSE_SINGULAR_MATRIX))
        found.remedy = remedy;
    arrput(why->findings, finding_from((int)draw, &found, is_fault));
    if (pass_is_off_screen(inquiry->evidence[draw].draw->pass))
        name_target(&arrlast(why->findings), inquiry->survey->path.frame, inquiry->evidence[draw].draw->pass);
}

void why_find(Why *why, const Survey *survey, Shot drawn, CpuRenderer *cpu)
{
    const uint32_t draw_count = frame_draw_count(survey->path.frame);
    array_clear(why->findings);
    why->nothing_shows = true;
    if (!draw_count) {
        const Diagnosis found =
            diagnose(CAUSE_NOTHING_DRAWN,
                     in_notation(survey->path, "check that a draw call is reached and returns D3D_OK",
                                 "check that a shape is reached"),
                     "The frame has no draws at all");
        arrput(why->findings, finding_from(NO_DRAW, &found, true));
        return;
    }

    Inquiry inquiry = {.survey = survey, .cpu = cpu};
    const bool edited = why_name_edited_shaders(survey->path, &inquiry.edited_shaders);
    inquiry.evidence = count_fragments(survey->path, survey, edited ? &drawn : NULL, cpu);
    test_against_cleared_depth(inquiry.evidence, survey, cpu);
    for (uint32_t i = 0; i < draw_count; i++) {
        if (shows(&inquiry.evidence[i])) {
            const VertexRange vertices = inquiry.evidence[i].draw->vertices;
            const Block *block = vertices.block;
            why->nothing_shows &= pass_is_off_screen(inquiry.evidence[i].draw->pass);
            hmput(inquiry.shown_meshes, block, vertices.stride);
        }
    }
    for (uint32_t i = 0; i < draw_count; i++)
        judge(why, &inquiry, i);
    hmfree(inquiry.shown_meshes);
    text_free(&inquiry.edited_shaders);
    free(inquiry.evidence);
    free(inquiry.on_cpu_path);
}

void why_free(Why *why)
{
    arrfree(why->findings);
}

const WhyFinding *why_blank(const Why *why)
{
    if (!why->nothing_shows)
        return NULL;
    for (size_t i = 0; i < arrlenu(why->findings); i++)
        if (why->findings[i].is_fault)
            return &why->findings[i];
    return why->findings;
}

size_t why_name_draws(const Why *why, size_t first, char name[WHY_NAME_SIZE])
{
    const WhyFinding *lead = &why->findings[first];
    size_t count = 1;
    while (first + count < arrlenu(why->findings) && lead[count].draw == lead->draw + (int)count &&
           lead[count].is_fault == lead->is_fault && strcmp(lead[count].message, lead->message) == 0)
        count++;
    if (lead->draw == NO_DRAW)
        snprintf(name, WHY_NAME_SIZE, "Frame");
    else if (count == 1)
        snprintf(name, WHY_NAME_SIZE, "Draw %d", lead->draw);
    else
        snprintf(name, WHY_NAME_SIZE, "Draws %d %s %d", lead->draw, count == 2 ? "and" : "to", lead[count - 1].draw);
    return count;
}
