/* mistakes.c: what each mistake is called, what it looks like and how to mend it. */
#include "convention/mistakes.h"

#include <string.h>

static const MistakeInfo mistakes[MISTAKE_COUNT] = {
    [MISTAKE_WORLD_TRANSPOSED] =
        {
            .name = "world-transposed",
            .title = "World transposed",
            .symptom = "Rotations run backwards, and moved meshes tear into spikes.",
            .cause = "The world matrix was transposed once too often. That inverts a rotation, and the translation t "
                     "leaks into w = 1 + t·v.",
            .fix =
                "Upload Direct3D's floats as they lie: changing both vector side and storage order moves none of them.",
            .hidden_when = "the world matrix is symmetric, as the identity and a plain scaling are",
            .lesson = "world",
        },
    [MISTAKE_VIEW_TRANSPOSED] =
        {
            .name = "view-transposed",
            .title = "View transposed",
            .symptom = "The whole scene is torn into spikes, or the picture is blank.",
            .cause = "The view matrix was transposed once too often. The camera turns the wrong way, and its position "
                     "leaks into w.",
            .fix = "Upload the view matrix with the same storage order and transpose flag as the other two.",
            .hidden_when = "the view matrix is symmetric, as it is for a camera at the origin that looks along z",
            .lesson = "camera",
        },
    [MISTAKE_PROJECTION_TRANSPOSED] =
        {
            .name = "projection-transposed",
            .title = "Projection transposed",
            .symptom =
                "The picture is scaled by about 1/(2n), n being the near distance, and much of it may be clipped away.",
            .cause = "The projection was transposed once too often. The −1 that copies distance into w has changed "
                     "places with the depth offset.",
            .fix = "Check where the −1 lies: for M·v it belongs in the bottom row, which is float 11 in column-major "
                   "memory.",
            .hidden_when = "the near distance is close to 0.5",
            .lesson = "projection",
        },
    [MISTAKE_PRODUCT_NOT_REVERSED] =
        {
            .name = "product-not-reversed",
            .title = "Product not reversed",
            .symptom = "The scene is smeared, misplaced or gone.",
            .cause = "The vector changed sides but the matrices kept their order, so the projection acts first and the "
                     "world matrix last.",
            .fix = "Reverse the product when you change sides: v·W·V·P becomes P·V·W·v.",
            .hidden_when = "the matrices commute, as they do when two of them are the identity",
            .lesson = "orbit",
        },
    [MISTAKE_POSITIONS_NOT_FLIPPED] =
        {
            .name = "positions-not-flipped",
            .title = "Positions not flipped",
            .symptom = "Each mesh is in its place, but mirrored in its own z and inside out.",
            .cause = "The matrices were made right-handed and the vertices were not, so one mirror is left over.",
            .fix = "Negate the z of every position, or leave the matrices left-handed as well.",
            .hidden_when = "every mesh lies in its own plane z = 0",
            .lesson = "orbit",
        },
    [MISTAKE_NORMALS_NOT_FLIPPED] =
        {
            .name = "normals-not-flipped",
            .title = "Normals not flipped",
            .symptom = "The shapes are right, but the shading of each mesh's +z and −z sides has changed places.",
            .cause =
                "The positions were mirrored in z and the normals were not, so they no longer stand on the surface.",
            .fix = "Negate the z of every normal too. Do not recompute them: a cross product of mirrored edges points "
                   "inward.",
            .hidden_when = "the scene is unlit",
            .lesson = "lighting",
        },
    [MISTAKE_LIGHTS_NOT_FLIPPED] =
        {
            .name = "lights-not-flipped",
            .title = "Lights not flipped",
            .symptom = "The light comes from the mirrored side of the world.",
            .cause = "The scene was mirrored in z and the lights stayed where they were.",
            .fix = "Negate the z of each light's position and direction.",
            .hidden_when = "every light's position and direction have z = 0",
            .lesson = "lighting",
        },
    [MISTAKE_WORLD_NOT_FLIPPED] =
        {
            .name = "world-not-flipped",
            .title = "World not flipped",
            .symptom = "Translations along z, and rotations about x and y, run the wrong way.",
            .cause = "A left-handed world matrix acts on right-handed vertices.",
            .fix = "Flip it on both sides, F·W·F: negate its third row and its third column.",
            .hidden_when = "the world matrix neither moves along z nor turns about x or y",
            .lesson = "world",
        },
    [MISTAKE_VIEW_NOT_FLIPPED] =
        {
            .name = "view-not-flipped",
            .title = "View not flipped",
            .symptom = "The picture is usually blank: the eye is mirrored in z and faces away from its target.",
            .cause = "A left-handed view matrix acts on a right-handed world.",
            .fix = "Flip it on both sides, F·V·F, or call gluLookAt with the z of eye, target and up negated.",
            .hidden_when = "the view matrix is the identity",
            .lesson = "camera",
        },
    [MISTAKE_PROJECTION_NOT_FLIPPED] =
        {
            .name = "projection-not-flipped",
            .title = "Projection not flipped",
            .symptom = "Only what lies behind the eye is drawn, which is usually nothing.",
            .cause = "The camera now looks along −z but the projection still copies +z into w, so w is negative in "
                     "front of the eye.",
            .fix = "Flip the projection's input, P·F, or build a right-handed one with gluPerspective.",
            .hidden_when = "the scene is orthographic and lies in z = 0",
            .lesson = "projection",
        },
    [MISTAKE_FLIP_AFTER_PROJECTION] =
        {
            .name = "flip-after-projection",
            .title = "Flip after the projection",
            .symptom = "The picture is blank: every depth falls in −3..−1, in front of the near plane.",
            .cause = "The projection was flipped on both sides like the other matrices, but clip space has no hand to "
                     "change.",
            .fix = "Flip only its input: P·F, not F·P·F.",
            .hidden_when = "every depth is exactly 0",
            .lesson = "projection",
        },
    [MISTAKE_GL_CAMERA_ON_UNFLIPPED_DATA] =
        {
            .name = "gl-camera-on-unflipped-data",
            .title = "GL camera on unflipped data",
            .symptom = "The picture is a mirror image, left for right, and meshes are inside out.",
            .cause = "A right-handed camera looks at left-handed data. It turns round to face −z, and turning reverses "
                     "x as well as z.",
            .fix = "Negate z in the vertices, the lights and the world matrices too, or keep the left-handed camera.",
            .hidden_when = "the scene is symmetric from left to right and nothing is culled",
            .lesson = "orbit",
        },
    [MISTAKE_CLIP_PLANE_NOT_FLIPPED] =
        {
            .name = "clip-plane-not-flipped",
            .title = "Clip plane not flipped",
            .symptom = "The cut is mirrored in world z.",
            .cause = "The world was mirrored in z and the clip plane was not.",
            .fix = "Turn the plane (a, b, c, d) into (a, b, −c, d).",
            .hidden_when = "no clip plane is on, or each has c = 0",
            .lesson = "clipping",
        },
    [MISTAKE_FRONT_FACE_WRONG] =
        {
            .name = "front-face-wrong",
            .title = "Front face wrong",
            .symptom = "The outlines are right, but you see each mesh's far walls from the inside.",
            .cause = "Direct3D's front faces are clockwise and OpenGL's are counter-clockwise. The z flip leaves "
                     "winding on screen alone.",
            .fix = "Change glFrontFace or reverse the indices, but never both.",
            .hidden_when = "culling is off",
            .lesson = "culling",
        },
    [MISTAKE_REMAP_LEFT_OUT] =
        {
            .name = "remap-left-out",
            .title = "Remap left out",
            .symptom =
                "The colours look right, but depth uses only 0.5..1, and the near plane has moved in to nf/(2f − n).",
            .cause = "Direct3D's projection gives depths in 0..1, and OpenGL takes that for the far half of −1..1.",
            .fix = "Apply z → 2z − w once, before the divide: in the projection or in the shader.",
            .hidden_when = "nothing is nearer than the near plane and only colours are compared",
            .lesson = "clipping",
        },
    [MISTAKE_REMAP_TWICE] =
        {
            .name = "remap-twice",
            .title = "Remap twice",
            .symptom = "Near things are cut off: the near plane has moved out to 2nf/(f + n), about twice as far.",
            .cause =
                "Both the projection and the shader remap depth, so it spans −3..1 and its nearer half is clipped.",
            .fix = "Apply z → 2z − w once: in the projection or in the shader.",
            .hidden_when = "nothing is nearer than about twice the near distance and only colours are compared",
            .lesson = "clipping",
        },
    [MISTAKE_HALF_PIXEL_LEFT_OUT] =
        {
            .name = "half-pixel-left-out",
            .title = "Half pixel left out",
            .symptom = "Edges shift by half a pixel, and filtered 2D textures turn from sharp to blurred.",
            .cause = "Direct3D 9 samples each pixel at whole coordinates, and OpenGL at halves.",
            .fix =
                "Move the picture half a pixel right and down: add w/width to clip x, and take w/height from clip y.",
            .hidden_when = "the picture is seen without a difference view",
            .lesson = "flat",
        },
    [MISTAKE_TARGET_UPSIDE_DOWN] =
        {
            .name = "target-upside-down",
            .title = "Target upside down",
            .symptom = "What was drawn into a texture shows upside down. Loaded textures, and all else, are right.",
            .cause = "Both APIs read v = 0 from the first row in memory. Direct3D draws the picture's top row there, "
                     "and OpenGL its bottom row.",
            .fix = "While drawing into a texture, negate clip y and swap the front face. Or read just those textures "
                   "at 1 − v.",
            .hidden_when = "nothing is drawn into a texture, or it is turned over an even number of times",
            .lesson = "targets",
        },
};

static const MistakeInfo all_transposed = {
    .name = "all-transposed",
    .title = "Every matrix transposed",
    .symptom = "The scene is torn into spikes, or the picture is blank.",
    .cause = "Memory is in one order and OpenGL was told the other, so it reads each row as a column.",
    .fix = "Make the upload's transpose flag say how the floats lie: GL_TRUE for row-major, GL_FALSE for column-major.",
    .hidden_when = "all three matrices are symmetric",
    .lesson = "majorness",
};

const MistakeInfo *mistake_info(Mistake mistake)
{
    return &mistakes[mistake];
}

bool mistake_find(const char *name, Mistake *mistake)
{
    for (Mistake candidate = 0; candidate < MISTAKE_COUNT; candidate++) {
        if (strcmp(mistakes[candidate].name, name) == 0) {
            *mistake = candidate;
            return true;
        }
    }
    return false;
}

MistakeSet mistake_excludes(Mistake mistake)
{
    const MistakeSet remaps = MISTAKE_BIT(MISTAKE_REMAP_LEFT_OUT) | MISTAKE_BIT(MISTAKE_REMAP_TWICE);
    return mistakes_have(remaps, mistake) ? remaps & ~MISTAKE_BIT(mistake) : 0;
}

MistakeSet mistakes_add(MistakeSet set, MistakeSet added)
{
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        if (mistakes_have(added, mistake))
            set = (set & ~mistake_excludes(mistake)) | MISTAKE_BIT(mistake);
    return set;
}

MistakeSet mistakes_toggle(MistakeSet set, MistakeSet toggled)
{
    return (set & toggled) == toggled ? set & ~toggled : mistakes_add(set, toggled);
}

/* Majorness is absent: forgetting it is three mistakes at once. */
static const Mistake forgotten[SWITCH_COUNT] = {
    [SWITCH_HANDEDNESS] = MISTAKE_GL_CAMERA_ON_UNFLIPPED_DATA,
    [SWITCH_VECTORS] = MISTAKE_PRODUCT_NOT_REVERSED,
    [SWITCH_DEPTH] = MISTAKE_REMAP_LEFT_OUT,
};

MistakeSet mistakes_forgetting(Switch which)
{
    if (which == SWITCH_MAJORNESS)
        return MISTAKE_BIT(MISTAKE_WORLD_TRANSPOSED) | MISTAKE_BIT(MISTAKE_VIEW_TRANSPOSED) |
               MISTAKE_BIT(MISTAKE_PROJECTION_TRANSPOSED);
    return MISTAKE_BIT(forgotten[which]);
}

const MistakeInfo *mistakes_forgetting_info(Switch which)
{
    return which == SWITCH_MAJORNESS ? &all_transposed : mistake_info(forgotten[which]);
}
