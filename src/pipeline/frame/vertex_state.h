/* vertex_state.h: the state that decides what happens to a vertex, in Direct3D's conventions.
 * The device has already applied Direct3D's special cases, so each field means just what it says. Where Direct3D has
 * the same enumeration, ours has the same values. */
#pragma once
#include "base/color.h"
#include "base/matrix.h"
#include "frame/vertex_layout.h"

enum { MOST_LIGHTS = 8, MOST_BLEND_MATRICES = 4 };

typedef struct Camera {
    D3dMatrix view, projection;
} Camera;

/* Vertex blending: the position is sum(b_i v W_j(i) V), where the last b is 1 less the others. Normals go through the
 * same matrices, not their inverse transposes. */
typedef struct Skin {
    int weight_count; /* 0..3, and no more than the layout has; one more matrix than this is mixed */
    bool indexed;     /* j(i) is the vertex's i-th index, or the last matrix if that is past the end; otherwise i */
    int world_count;  /* 1..256, and above weight_count unless indexed */
    const D3dMatrix *worlds;
} Skin;

typedef enum LightKind { LIGHT_POINT = 1, LIGHT_SPOT, LIGHT_DIRECTIONAL } LightKind;

typedef struct Light {
    LightKind kind;
    uint32_t number; /* the program's own index for it */
    Color diffuse, specular, ambient;
    Vec3 position, direction; /* world space; the direction is the way the light travels, of any length */
    float range, falloff, attenuation[3];
    float theta, phi; /* the inner and outer cones' full angles, in radians */
} Light;

typedef struct Material {
    Color diffuse, ambient, specular, emissive;
    float power;
} Material;

/* Never names a colour that the vertex lacks. */
typedef enum ColorSource { SOURCE_MATERIAL, SOURCE_VERTEX_DIFFUSE, SOURCE_VERTEX_SPECULAR } ColorSource;

/* The cosine that is raised to the material's power. */
typedef enum Highlight {
    HIGHLIGHT_BLINN, /* N.H, with H halfway between the light and the eye: Direct3D's */
    HIGHLIGHT_PHONG, /* R.E, with R the light's reflection and E towards the eye */
} Highlight;

typedef struct Lighting {
    bool enabled;  /* never for pretransformed vertices; when off, the vertex's two colours pass through */
    bool specular; /* compute highlights, if enabled; and either way add the specular colour after the stages */
    bool normalize_normals, local_viewer;
    bool per_pixel; /* Phong shading. Only if enabled and not flat, and then normalize_normals is true as well. */
    Highlight highlight;
    ColorSource diffuse_source, ambient_source, specular_source, emissive_source;
    Color ambient;
    int light_count; /* the enabled ones */
    Light lights[MOST_LIGHTS];
} Lighting;

/* Where the fog factor comes from. A factor of 1 is clear air. */
typedef enum FogSource {
    FOG_OFF,
    FOG_VERTEX_DEPTH,   /* the curve at each vertex's |z| in view space */
    FOG_VERTEX_RANGE,   /* the curve at each vertex's distance from the eye */
    FOG_SPECULAR_ALPHA, /* no curve: the alpha of each vertex's own specular colour, even when lit */
    FOG_PIXEL_Z,        /* the curve at each pixel's depth */
    FOG_PIXEL_W,        /* the curve at each pixel's w */
} FogSource;

typedef enum FogCurve { FOG_EXP = 1, FOG_EXP2, FOG_LINEAR } FogCurve;

/* Linear with start = end: vertices are wholly fogged; pixels are clear before `start` and wholly fogged from it on. */
typedef struct Fog {
    FogSource source;
    FogCurve curve;
    float start, end, density;
    Color color;
} Fog;
