/* why_pixels.c: why the fragments that a draw did make cannot be seen, or are black. */
#include "inspect/evidence.h"

static const char *comparison_name(FramePath path, Comparison comparison)
{
    static const char *const names[][NOTATION_COUNT] = {[COMPARE_NEVER] = {"D3DCMP_NEVER", "GL_NEVER"},
                                                        {"D3DCMP_LESS", "GL_LESS"},
                                                        {"D3DCMP_EQUAL", "GL_EQUAL"},
                                                        {"D3DCMP_LESSEQUAL", "GL_LEQUAL"},
                                                        {"D3DCMP_GREATER", "GL_GREATER"},
                                                        {"D3DCMP_NOTEQUAL", "GL_NOTEQUAL"},
                                                        {"D3DCMP_GREATEREQUAL", "GL_GEQUAL"},
                                                        {"D3DCMP_ALWAYS", "GL_ALWAYS"}};
    return names[comparison][path.notation];
}

/* ---- The tests */

/* NULL for the one that comes with the back buffer. */
static const Block *depth_surface_of(const Pass *pass)
{
    return pass ? pass->depths.block : NULL;
}

static Diagnosis failed_depth(const Evidence *evidence)
{
    if (!evidence->fails_cleared_depth)
        return diagnose(CAUSE_HIDDEN, NULL, "It is hidden behind earlier draws: every pixel fails the depth test");

    const Frame *frame = evidence->path.frame;
    float cleared = 1;
    for (const Command *command = frame->commands; command->kind != COMMAND_DRAW || command->index != evidence->index;
         command++)
        if (command->kind == COMMAND_CLEAR && frame->clears[command->index].clears_depth &&
            depth_surface_of(command_pass(frame, *command)) == depth_surface_of(evidence->draw->pass))
            cleared = frame->clears[command->index].depth;
    return diagnose(CAUSE_FAILED_DEPTH,
                    in_notation(evidence->path, "change D3DRS_ZFUNC, or the depth that Clear is given",
                                "change the depth function, or the depth that is cleared to"),
                    "Every pixel fails the depth test, %s, against the cleared depth of %g",
                    comparison_name(evidence->path, evidence->draw->output->depth_comparison), (double)cleared);
}

static bool writes_stencil(const Stencil *stencil)
{
    const StencilFace face = stencil->clockwise;
    return stencil->enabled && stencil->write_mask &&
           (face.on_pass != STENCIL_KEEP || face.on_fail != STENCIL_KEEP || face.on_depth_fail != STENCIL_KEEP);
}

static Diagnosis failed_stencil(const Evidence *evidence)
{
    const Stencil *stencil = &evidence->draw->output->stencil;
    Diagnosis found =
        diagnose(CAUSE_FAILED_STENCIL,
                 in_notation(evidence->path, "check D3DRS_STENCILFUNC, D3DRS_STENCILREF and what fills the buffer",
                             "check the stencil function and what fills the buffer"),
                 "Every pixel fails the stencil test, %s with a reference of %d",
                 comparison_name(evidence->path, stencil->clockwise.comparison), stencil->reference);
    for (uint32_t i = 0; i < evidence->index && !found.excused; i++) /* it misses a mask, as a reflection may */
        found.excused = writes_stencil(&evidence->path.frame->draws[i].output->stencil);
    return found;
}

/* The last test that any fragment reached. */
static Diagnosis none_written(const Evidence *evidence)
{
    const uint64_t *fragments = evidence->counts.fragments;
    const Output *output = evidence->draw->output;
    const PixelBox scissor = evidence->draw->raster->scissor;
    if (fragments[FRAGMENT_FAILED_DEPTH])
        return failed_depth(evidence);
    if (fragments[FRAGMENT_FAILED_STENCIL])
        return failed_stencil(evidence);
    if (fragments[FRAGMENT_FAILED_ALPHA])
        return diagnose(CAUSE_FAILED_ALPHA,
                        in_notation(evidence->path,
                                    "check D3DRS_ALPHAFUNC, D3DRS_ALPHAREF and where its alpha comes from",
                                    "check the alpha function and where its alpha comes from"),
                        "Every pixel fails the alpha test, %s with a reference of %d",
                        comparison_name(evidence->path, output->alpha_comparison), output->alpha_reference);
    return diagnose(CAUSE_SCISSORED, "change it with SetScissorRect",
                    "Every pixel is outside the scissor rectangle, from (%d, %d) to (%d, %d)", scissor.left,
                    scissor.top, scissor.right, scissor.bottom);
}

/* ---- Black */

static bool is_black(Color color)
{
    return color.r <= 0 && color.g <= 0 && color.b <= 0;
}

/* The colours of the vertices that were drawn, or-ed together. */
static Argb drawn_colors(const Evidence *evidence)
{
    const SurveyedDraw *surveyed = evidence->surveyed;
    Argb any = 0;
    for (size_t i = 0; i < arrlenu(surveyed->parts[PART_KEPT]); i++)
        any |= surveyed->vertices[surveyed->parts[PART_KEPT][i]].diffuse;
    return any;
}

static bool has_normals(const Evidence *evidence)
{
    for (size_t i = 0; i < arrlenu(evidence->surveyed->normals); i++)
        if (vec3_length(evidence->surveyed->normals[i].directions[SPACE_OBJECT]) > 0)
            return true;
    return false;
}

static bool any_light_reaches(const Evidence *evidence)
{
    enum { SAMPLES = 32 };
    const uint32_t count = evidence->draw->vertices.count;
    for (uint32_t vertex = 0; vertex < count; vertex += count / SAMPLES + 1) {
        TracedLight lights[MOST_LIGHTS];
        path_trace_lights(evidence->path, evidence->index, vertex, lights);
        for (int i = 0; i < evidence->draw->lighting->light_count; i++)
            if (lights[i].attenuation * lights[i].spot > 1.0f / 512)
                return true;
    }
    return false;
}

static Diagnosis lit_black(const Evidence *evidence)
{
    const Lighting *lighting = evidence->draw->lighting;
    const Material *material = evidence->draw->material;
    const bool black_material = lighting->diffuse_source == SOURCE_MATERIAL && is_black(material->diffuse);
    bool any_light = false;
    for (int i = 0; i < lighting->light_count; i++)
        any_light |= !is_black(lighting->lights[i].diffuse);

    if (black_material && material->diffuse.a > 0) /* one that was never set has no alpha either */
        return diagnose(CAUSE_BLACK_COLOR, NULL, "Its material is black");
    if (!lighting->light_count)
        return diagnose(CAUSE_NO_LIGHT,
                        in_notation(evidence->path, "call SetLight and LightEnable, or turn D3DRS_LIGHTING off",
                                    "add one with light{}"),
                        "It is black because lighting is on, with no light enabled");
    if (!any_light)
        return diagnose(CAUSE_NO_LIGHT, "give a light a Diffuse colour",
                        "It is black because lighting is on, with no light that is not black itself");
    if (black_material)
        return diagnose(
            CAUSE_NO_MATERIAL,
            in_notation(evidence->path, "call SetMaterial with a Diffuse colour", "give material{} a diffuse colour"),
            "It is black because lighting is on, with no material to reflect the light");
    if (!has_normals(evidence))
        return diagnose(CAUSE_NO_NORMALS,
                        in_notation(evidence->path, "add them with D3DFVF_NORMAL, or turn D3DRS_LIGHTING off",
                                    "give the mesh its normals"),
                        "It is black because lighting is on, with no normals in its vertices");
    if (!any_light_reaches(evidence))
        return diagnose(CAUSE_LIGHT_OUT_OF_REACH, "check each light's Range, attenuation and cone",
                        "It is black because no light reaches its vertices");
    return diagnose(CAUSE_NOT_LIT,
                    in_notation(evidence->path, "turn a light to the side that is seen, or add D3DRS_AMBIENT",
                                "turn a light to the side that is seen, or give one an ambient colour"),
                    "It is black because lighting gives no colour to any vertex that is drawn");
}

static Diagnosis black(const Evidence *evidence)
{
    if (drawn_colors(evidence) & 0xFFFFFF) {
        const bool textured =
            survey_textured_stage(evidence->draw->texturing, 0) < evidence->draw->texturing->stage_count;
        return textured
                   ? diagnose(CAUSE_BLACK_TEXTURE, NULL, "Its vertices have colour, but its texture turns it black")
                   : diagnose(CAUSE_BLACK_COLOR, NULL, "Every pixel that it covers comes out black");
    }
    return evidence->draw->lighting->enabled ? lit_black(evidence)
                                             : diagnose(CAUSE_BLACK_COLOR, NULL, "Its vertex colours are black");
}

/* ---- Fog and blending */

static Diagnosis wholly_fogged(FramePath path, const Fog *fog)
{
    if (fog->source == FOG_SPECULAR_ALPHA)
        return diagnose(CAUSE_WHOLLY_FOGGED,
                        in_notation(path, "set D3DRS_FOGVERTEXMODE or D3DRS_FOGTABLEMODE", "give fog{} a mode"),
                        "It is wholly fogged: fog is on with no mode, so the factor is its specular alpha, which is 0");
    if (fog->curve == FOG_LINEAR)
        return diagnose(
            CAUSE_WHOLLY_FOGGED, in_notation(path, "move D3DRS_FOGEND further out", "move its far end further out"),
            "It is wholly fogged: the fog starts at %g and is complete at %g", (double)fog->start, (double)fog->end);
    return diagnose(CAUSE_WHOLLY_FOGGED, in_notation(path, "lower D3DRS_FOGDENSITY", "lower the density"),
                    "It is wholly fogged: a density of %g leaves nothing of it at its distance", (double)fog->density);
}

static Diagnosis unchanged(const Evidence *evidence)
{
    const Output *output = evidence->draw->output;
    if (output->blends && output->color_blend.source == BLEND_SOURCE_ALPHA && !(drawn_colors(evidence) >> 24))
        return diagnose(CAUSE_TRANSPARENT, "give its colour or its material's Diffuse an alpha",
                        "It is transparent: blending is on, and its alpha is 0");
    return diagnose(CAUSE_SAME_COLOR, NULL, "It leaves every pixel that it covers the colour that it already was");
}

Diagnosis why_fragments_unseen(const Evidence *evidence)
{
    const DrawCounts counts = evidence->counts;
    const uint64_t written = counts.fragments[FRAGMENT_WRITTEN];
    if (!written)
        return none_written(evidence);
    if (!(evidence->draw->output->write_mask & 0xFFFFFF))
        return diagnose(CAUSE_WRITE_MASK, NULL, "%s lets it write no red, green or blue",
                        in_notation(evidence->path, "D3DRS_COLORWRITEENABLE", "The colour mask"));

    const Diagnosis if_black = counts.black == written ? black(evidence) : (Diagnosis){.cause = CAUSE_NONE};
    const bool badly_lit = if_black.cause >= CAUSE_NO_LIGHT && if_black.cause <= CAUSE_NOT_LIT;
    if (counts.wholly_fogged == written && !badly_lit)
        return wholly_fogged(evidence->path, evidence->draw->fog);
    if (if_black.cause)
        return if_black;
    if (counts.unchanged == written)
        return unchanged(evidence);
    if (evidence->cleared_afterwards)
        return diagnose(CAUSE_CLEARED_AFTERWARDS, "call Clear before drawing",
                        "It is drawn, and then wiped out by a later Clear");
    return diagnose(CAUSE_HIDDEN, NULL, "It is hidden: every pixel of it is drawn over later");
}
