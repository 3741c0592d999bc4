/* shading.c: whether paired vertices have one colour and one fog.
 *
 * It is the results that are compared, so any lights and materials that give the right colours are right. Results that
 * differ are still excused if all that went into them agrees to its printed digits: at the edge of a highlight, the
 * least rounding shows. */
#include "marking/duel.h"
#include "marking/transforms.h"

/* Each adds a clause, such as "the light's range is 5 instead of 20", if the two differ by more than rounding. */

static void say_numbers(Text *text, const char *what, const float *given, const float *wanted, int count)
{
    bool agree = true;
    for (int i = 0; i < count; i++)
        agree &= within(given[i], wanted[i], HALF_A_DIGIT);
    if (!agree)
        SAY(text, "%s is %s instead of %s", what, finding_spell(given, count).text, finding_spell(wanted, count).text);
}

static void say_vector(Text *text, const char *what, Vec3 given, Vec3 wanted)
{
    say_numbers(text, what, (float[]){given.x, given.y, given.z}, (float[]){wanted.x, wanted.y, wanted.z}, 3);
}

static void say_color(Text *text, const char *what, Color given, Color wanted)
{
    say_vector(text, what, (Vec3){given.r, given.g, given.b}, (Vec3){wanted.r, wanted.g, wanted.b});
}

/* A small number is printed with more decimals. */
static void say_number(Text *text, const char *what, float given, float wanted)
{
    if (!within(given, wanted, HALF_A_DIGIT * fminf(1, fabsf(wanted))))
        SAY(text, "%s is %s instead of %s", what, SPELL(given), SPELL(wanted));
}

/* ---- Lighting */

static Vec3 as_written(Notation notation, Vec3 v)
{
    return vec4_xyz(notation_vector_in(notation, vec4_direction(v)));
}

static void say_light(Text *text, Notation notation, const Light *given, const Light *wanted)
{
    static const char *const kinds[] = {
        [LIGHT_POINT] = "a point light", [LIGHT_SPOT] = "a spot", [LIGHT_DIRECTIONAL] = "directional"};
    if (given->kind != wanted->kind) {
        SAY(text, "the light is %s instead of %s", kinds[given->kind], kinds[wanted->kind]);
        return;
    }
    say_color(text, "the light's colour", given->diffuse, wanted->diffuse);
    say_color(text, "the light's specular colour", given->specular, wanted->specular);
    say_color(text, "the light's ambient colour", given->ambient, wanted->ambient);
    if (given->kind != LIGHT_POINT)
        say_vector(text, "the light's direction", as_written(notation, vec3_unit(given->direction)),
                   as_written(notation, vec3_unit(wanted->direction)));
    if (given->kind == LIGHT_DIRECTIONAL)
        return;
    say_vector(text, "the light's position", as_written(notation, given->position),
               as_written(notation, wanted->position));
    say_number(text, "the light's range", given->range, wanted->range);
    static const char *const terms[] = {"constant attenuation", "linear attenuation", "quadratic attenuation"};
    for (int i = 0; i < 3; i++)
        say_number(text, terms[i], given->attenuation[i], wanted->attenuation[i]);
    if (given->kind != LIGHT_SPOT)
        return;
    say_number(text, "the inner cone", DEGREES_PER_RADIAN * given->theta, DEGREES_PER_RADIAN * wanted->theta);
    say_number(text, "the outer cone", DEGREES_PER_RADIAN * given->phi, DEGREES_PER_RADIAN * wanted->phi);
    say_number(text, "the falloff", given->falloff, wanted->falloff);
}

static void say_material(Text *text, const Material *given, const Material *wanted, bool specular)
{
    say_color(text, "the diffuse colour", given->diffuse, wanted->diffuse);
    say_numbers(text, "the alpha", &given->diffuse.a, &wanted->diffuse.a, 1);
    say_color(text, "the ambient colour", given->ambient, wanted->ambient);
    say_color(text, "the emissive colour", given->emissive, wanted->emissive);
    if (!specular)
        return;
    say_color(text, "the specular colour", given->specular, wanted->specular);
    say_number(text, "the power", given->power, wanted->power);
}

static void say_lighting(Text *text, Notation notation, const Draw *given, const Draw *wanted)
{
    const Lighting *a = given->lighting, *b = wanted->lighting;
    if (a->enabled != b->enabled)
        SAY(text, "lighting is %s", a->enabled ? "on" : "off");
    if (a->specular != b->specular)
        SAY(text, "highlights are %s", a->specular ? "on" : "off");
    if (!a->enabled || !b->enabled)
        return;
    if (a->per_pixel != b->per_pixel)
        SAY(text, "it is not lit per %s", a->per_pixel ? "vertex" : "pixel");
    if (b->specular && a->highlight != b->highlight)
        SAY(text, "the highlight is %s",
            a->highlight == HIGHLIGHT_PHONG ? "Phong's instead of Blinn's" : "Blinn's instead of Phong's");
    if (a->local_viewer != b->local_viewer)
        SAY(text, "the viewer is %s", a->local_viewer ? "local" : "distant");
    if (a->diffuse_source != b->diffuse_source || a->ambient_source != b->ambient_source ||
        a->specular_source != b->specular_source || a->emissive_source != b->emissive_source)
        SAY(text, "it takes its material from elsewhere");
    say_material(text, given->material, wanted->material, b->specular);
    say_color(text, "the ambient light", a->ambient, b->ambient);
    say_number(text, "the number of lights", (float)a->light_count, (float)b->light_count);
    for (int i = 0; a->light_count == b->light_count && i < b->light_count; i++)
        say_light(text, notation, &a->lights[i], &b->lights[i]);
}

/* Lighting and fog are worked out in view space, so there the split between View and Projection does matter. */
static void say_vertices(Text *text, const Duel *duel, bool lit)
{
    float colors = 0, normals = 0, positions = 0;
    FOR_EACH_PAIR(pair, duel) {
        const Corner *a = pair->given, *b = pair->wanted;
        const Vec3 position = vec4_xyz(b->traced.view);
        colors = fmaxf(colors, color_gap(a->own_diffuse, b->own_diffuse) + color_gap(a->own_specular, b->own_specular));
        normals = fmaxf(normals, vec3_gap(a->traced.view_normal, b->traced.view_normal));
        positions = fmaxf(positions, vec3_gap(vec4_xyz(a->traced.view), position) / (1 + vec3_length(position)));
    }
    if (colors > UNSEEN_COLOR)
        SAY(text, "its vertices have other colours");
    if (positions > LAST_DIGIT)
        SAY(text, "it lies elsewhere in view space");
    else if (lit && normals > 3 * LAST_DIGIT)
        SAY(text, "its normals point another way");
}

/* What a vertex gives the pixels. Alpha shows only through blending or its own test. */
static float shade_gap(const Duel *duel, const CornerPair *pair)
{
    const Draw *given = duel->given.draw, *wanted = duel->wanted.draw;
    Color a = pair->given->traced.diffuse, b = pair->wanted->traced.diffuse;
    if (!wanted->output->blends && wanted->output->alpha_comparison == COMPARE_ALWAYS)
        a.a = b.a;
    Color a_shine = given->lighting->specular ? pair->given->traced.specular : (Color){0};
    const Color b_shine = wanted->lighting->specular ? pair->wanted->traced.specular : (Color){0};
    a_shine.a = b_shine.a;
    return fmaxf(color_gap(a, b), color_gap(a_shine, b_shine));
}

/* Lighting by pixel can differ between vertices that agree, so it is judged by its states. */
static bool colors_agree(const Duel *duel, Finding *finding)
{
    float worst = duel->given.draw->lighting->per_pixel || duel->wanted.draw->lighting->per_pixel ? OFF_BY_A_STATE : 0;
    FOR_EACH_PAIR(pair, duel)
        worst = fmaxf(worst, shade_gap(duel, pair));
    if (worst <= UNSEEN_COLOR)
        return true;
    Text causes = {0};
    say_lighting(&causes, duel->notation, duel->given.draw, duel->wanted.draw);
    say_vertices(&causes, duel, duel->wanted.draw->lighting->enabled);
    const bool agree =
        !causes.length || finding_report(finding, worst, "%s has the wrong colour: %s", duel->name, causes.bytes);
    text_free(&causes);
    return agree;
}

/* ---- Fog */

static void say_fog(Text *text, const Fog *given, const Fog *wanted)
{
    static const char *const sources[] = {[FOG_OFF] = "off",
                                          [FOG_VERTEX_DEPTH] = "by vertex depth",
                                          [FOG_VERTEX_RANGE] = "by range",
                                          [FOG_SPECULAR_ALPHA] = "from specular alpha",
                                          [FOG_PIXEL_Z] = "by pixel, from z",
                                          [FOG_PIXEL_W] = "by pixel"};
    static const char *const curves[] = {[FOG_EXP] = "exp", [FOG_EXP2] = "exp2", [FOG_LINEAR] = "linear"};
    if (given->source != wanted->source)
        SAY(text, "the fog is %s instead of %s", sources[given->source], sources[wanted->source]);
    if (given->source == FOG_OFF || wanted->source == FOG_OFF)
        return;
    say_color(text, "the fog's colour", given->color, wanted->color);
    if (given->source == FOG_SPECULAR_ALPHA || wanted->source == FOG_SPECULAR_ALPHA)
        return;
    if (given->curve != wanted->curve) {
        SAY(text, "the fog's mode is %s instead of %s", curves[given->curve], curves[wanted->curve]);
    } else if (wanted->curve == FOG_LINEAR) {
        say_number(text, "the fog's start", given->start, wanted->start);
        say_number(text, "the fog's end", given->end, wanted->end);
    } else {
        say_number(text, "the fog's density", given->density, wanted->density);
    }
}

static bool is_by_pixel(const Fog *fog)
{
    return fog->source == FOG_PIXEL_Z || fog->source == FOG_PIXEL_W;
}

/* A vertex keeps f of its colour, and gains 1 - f of the fog's. */
static float fog_gap(const Duel *duel, const CornerPair *pair)
{
    const float a = pair->given->traced.fog, b = pair->wanted->traced.fog;
    Color tint = duel->given.draw->fog->color;
    tint.a = duel->wanted.draw->fog->color.a;
    return fmaxf(fabsf(a - b), (1 - fmaxf(a, b)) * color_gap(tint, duel->wanted.draw->fog->color));
}

/* Fog by pixel leaves no result at the vertices, so it is judged by its states. */
static bool fogs_agree(const Duel *duel, Finding *finding)
{
    const Fog *given = duel->given.draw->fog, *wanted = duel->wanted.draw->fog;
    float worst = is_by_pixel(given) || is_by_pixel(wanted) ? OFF_BY_A_STATE : 0;
    FOR_EACH_PAIR(pair, duel)
        worst = fmaxf(worst, fog_gap(duel, pair));
    if (worst <= UNSEEN_COLOR)
        return true;
    Text causes = {0};
    say_fog(&causes, given, wanted);
    if (!causes.length)
        say_vertices(&causes, duel, false);
    const bool agree =
        !causes.length || finding_report(finding, worst, "%s has the wrong fog: %s", duel->name, causes.bytes);
    text_free(&causes);
    return agree;
}

bool shading_agrees(const Duel *duel, Finding *finding)
{
    return colors_agree(duel, finding) && fogs_agree(duel, finding);
}
