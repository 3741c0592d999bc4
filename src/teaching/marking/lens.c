/* lens.c: the half of transforms.h that is about projections, which are compared by what they are made from. */
#include "marking/transforms.h"

typedef struct Lens {
    bool plain; /* it has the zeros of a perspective or a parallel projection, and the rest below is known */
    bool perspective, right_handed;
    float zoom[2], centre[2]; /* x and y in NDC are zoom * (x or y) / w + centre */
    float planes[2];          /* the distances that land at depth 0 and at depth 1 */
} Lens;

static Lens lens_of(const D3dMatrix *projection)
{
    const float(*m)[4] = projection->m;
    const bool perspective = m[2][3] != 0;
    const float w = perspective ? fabsf(m[2][3]) : m[3][3], forward = perspective ? m[2][3] : m[2][2];
    const float *offset = m[perspective ? 2 : 3], *unused = m[perspective ? 3 : 2];
    const float slope = forward < 0 ? -m[2][2] : m[2][2]; /* z = slope * distance + m[3][2] */
    const float strays = fabsf(m[0][1]) + fabsf(m[0][2]) + fabsf(m[0][3]) + fabsf(m[1][0]) + fabsf(m[1][2]) +
                         fabsf(m[1][3]) + fabsf(unused[0]) + fabsf(unused[1]) + fabsf(unused[3]);
    return (Lens){.plain = w > 0 && strays == 0,
                  .perspective = perspective,
                  .right_handed = forward < 0,
                  .zoom = {m[0][0] / w, m[1][1] / w},
                  .centre = {offset[0] / w, offset[1] / w},
                  .planes = {-m[3][2] / slope, perspective ? m[3][2] / (w - slope) : (w - m[3][2]) / slope}};
}

/* A zoom of 0.1 printed as "0.10" could be 5% out, which anyone would see. So it must also be within 0.4%. */
static bool zooms_agree(float given, float wanted)
{
    return within(given, wanted, fminf(LAST_DIGIT / 2 + 1e-6f, 0.004f * fabsf(wanted)));
}

/* The far plane comes from a difference of near-equal floats, and is known only to a few parts in 10^7 of far / near.
 */
static bool planes_agree(const Lens *given, const Lens *wanted, int i, float last_digit)
{
    const float plane = fabsf(wanted->planes[i]), nearest = fminf(plane, fabsf(wanted->planes[1 - i]));
    const float noise = wanted->perspective ? fminf(3e-7f * plane / nearest, 0.01f) * plane : 0;
    return within(given->planes[i], wanted->planes[i], 0.55f * last_digit + noise);
}

static bool centres_agree(const Lens *given, const Lens *wanted)
{
    return within(given->centre[0], wanted->centre[0], 1e-3f) && within(given->centre[1], wanted->centre[1], 1e-3f);
}

bool projections_agree(const D3dMatrix *given, const D3dMatrix *wanted, float last_digit)
{
    const Lens a = lens_of(given), b = lens_of(wanted);
    if (!a.plain || !b.plain)
        return transforms_agree(given, wanted, 0) && within(given->m[2][2], wanted->m[2][2], 0);
    return a.perspective == b.perspective && a.right_handed == b.right_handed && zooms_agree(a.zoom[0], b.zoom[0]) &&
           zooms_agree(a.zoom[1], b.zoom[1]) && centres_agree(&a, &b) && planes_agree(&a, &b, 0, last_digit) &&
           planes_agree(&a, &b, 1, last_digit);
}

/* From top to bottom: in degrees, or for a parallel projection in units. */
static float field_of(const Lens *lens)
{
    return lens->perspective ? 2 * DEGREES_PER_RADIAN * atanf(1 / fabsf(lens->zoom[1])) : 2 / fabsf(lens->zoom[1]);
}

static void say_lens(Text *text, const Lens *given, const Lens *wanted)
{
    if (given->right_handed != wanted->right_handed)
        SAY(text, "the projection has the other hand");
    if (given->zoom[1] * wanted->zoom[1] < 0)
        SAY(text, "the picture is upside down");
    if (!zooms_agree(fabsf(given->zoom[1]), fabsf(wanted->zoom[1])))
        SAY(text, given->perspective ? "the field of view is %s° instead of %s°" : "the view is %s high instead of %s",
            SPELL(field_of(given)), SPELL(field_of(wanted)));
    const float stretch = given->zoom[1] / given->zoom[0] * wanted->zoom[0] / wanted->zoom[1];
    if (!within(stretch, 1, 0.002f))
        SAY(text, "the aspect ratio is %s times the right one", SPELL(stretch));
    if (!centres_agree(given, wanted))
        SAY(text, "the view's centre is at %s instead of %s", finding_spell(given->centre, 2).text,
            finding_spell(wanted->centre, 2).text);
    if ((given->planes[0] < given->planes[1]) != (wanted->planes[0] < wanted->planes[1])) {
        SAY(text, "depth runs the other way");
        return;
    }
    for (int i = 0; i < 2; i++)
        if (!planes_agree(given, wanted, i, LAST_DIGIT / 100))
            SAY(text, "the %s plane is at %s instead of %s", wanted->planes[i] < wanted->planes[1 - i] ? "near" : "far",
                SPELL(given->planes[i]), SPELL(wanted->planes[i]));
}

bool transforms_explain_projection(const D3dMatrix *given, const D3dMatrix *wanted, Finding *finding)
{
    const Lens a = lens_of(given), b = lens_of(wanted);
    Text text = {0};
    if (!a.plain || !b.plain)
        SAY(&text, "the projection is of another kind");
    else if (a.perspective != b.perspective)
        SAY(&text, a.perspective ? "the projection is not orthographic" : "the projection has no perspective");
    else
        say_lens(&text, &a, &b);
    return finding_conclude(finding, "", &text);
}
