// common.glsl: the names that both shaders use. Read vertex.glsl and fragment.glsl first; they call the rest.
//
// A shader is this file, then a block of constants that describe one draw, then the other files. So an ordinary
// `if (LIGHTING)` costs nothing: the compiler knows the answer and drops the other branch. The constants are written by
// src/pipeline/gl/constants.c, and the shader panel shows them. Each file lists those that concern it, like this:
//
//   STAGE_COUNT       How many texture stages the draw has. Never 0: GLSL has no empty arrays, so one may be idle.
//   FOR_EACH_STAGE    FOR_EACH_STAGE(DO) is DO(0) DO(1) and so on, for each stage. A loop would do the same, but some
//                     drivers crash when a variable indexes a constant array of structs.
//   FOR_EACH_TEXTURE  Likewise DO(i, its sampler's type, its sampler's name), for each stage that has a texture.
//   SHADING           `flat` for flat shading. Otherwise nothing, which gives Gouraud shading.
//   OUT               `out`, except while trace.glsl is reporting the outputs.
//   VERTEX_SHADER     Defined in the vertex shader only.

// Direct3D's limits: texture stages, user clip planes, and world matrices for blending.
const int MOST_STAGES = 8, MOST_CLIP_PLANES = 6, MOST_WORLDS = 256;

// The kinds of light.
const int LIGHT_POINT = 1, LIGHT_SPOT = 2, LIGHT_DIRECTIONAL = 3;

// Where each colour of the material comes from.
const int SOURCE_MATERIAL = 0, SOURCE_VERTEX_DIFFUSE = 1, SOURCE_VERTEX_SPECULAR = 2;

// Where the fog's distance is measured, and the curve that makes a factor of it.
const int FOG_OFF = 0, FOG_VERTEX_DEPTH = 1, FOG_VERTEX_RANGE = 2, FOG_SPECULAR_ALPHA = 3, FOG_PIXEL_Z = 4,
          FOG_PIXEL_W = 5;
const int FOG_EXP = 1, FOG_EXP2 = 2, FOG_LINEAR = 3;

// Where texture coordinates come from. All but the first are generated, in view space.
const int FROM_VERTEX = 0, FROM_NORMAL = 1, FROM_POSITION = 2, FROM_REFLECTION = 3, FROM_SPHERE_MAP = 4;

// How a stage gets its texture coordinates: their source, how many floats the vertex has for them, whether the
// texture matrix is applied, how many components are kept after that, and whether the last of those divides the rest.
struct Coordinates {
    int source, supplied;
    bool transformed;
    int kept;
    bool projected;
};

// The address modes that OpenGL may lack. It sees to the others itself.
const int BY_OPENGL = 0, BORDER = 1, MIRROR_ONCE = 2;

// How a stage reads its texture. `biased` is true if the mip level has a bias.
struct Lookup {
    int address_u, address_v;
    bool biased;
};

// What a stage does with its arguments: D3DTEXTUREOP. combine() in texture.glsl has the formulas.
const int SELECT_1 = 2, SELECT_2 = 3, MODULATE = 4, MODULATE_2X = 5, MODULATE_4X = 6, ADD = 7, ADD_SIGNED = 8,
          ADD_SIGNED_2X = 9, SUBTRACT = 10, ADD_SMOOTH = 11, BLEND_DIFFUSE_ALPHA = 12, BLEND_TEXTURE_ALPHA = 13,
          BLEND_FACTOR_ALPHA = 14, BLEND_TEXTURE_ALPHA_PREMULTIPLIED = 15, BLEND_CURRENT_ALPHA = 16,
          MODULATE_ALPHA_ADD_COLOR = 18, MODULATE_COLOR_ADD_ALPHA = 19, MODULATE_INVERSE_ALPHA_ADD_COLOR = 20,
          MODULATE_INVERSE_COLOR_ADD_ALPHA = 21, DOT_PRODUCT = 24, MULTIPLY_ADD = 25, LERP = 26;

// A stage's argument is one of these inputs, and either of the two flags.
const int DIFFUSE = 0, CURRENT = 1, TEXTURE = 2, FACTOR = 3, SPECULAR = 4, TEMPORARY = 5, CONSTANT = 6;
const int INPUT_BITS = 15, COMPLEMENT = 16, REPLICATE_ALPHA = 32;

struct Formula {
    int operation, argument_0, argument_1, argument_2;
};

struct Stage {
    Formula color, alpha;
    bool writes_temporary;
};

// The comparisons of the alpha test: D3DCMPFUNC.
const int NEVER = 1, LESS = 2, EQUAL = 3, LESS_EQUAL = 4, GREATER = 5, NOT_EQUAL = 6, GREATER_EQUAL = 7, ALWAYS = 8;

// normalize(), except that zero stays zero. A graphics card would give NaN.
vec3 unit(vec3 v)
{
    return v * inversesqrt(max(dot(v, v), 1e-37));
}

// The first n components, and then zeros.
vec4 keep_first(int n, vec4 v)
{
    return mix(vec4(0.0), v, lessThan(ivec4(0, 1, 2, 3), ivec4(n)));
}
