const int MOST_STAGES = 8, MOST_CLIP_PLANES = 6, MOST_WORLDS = 256;
const int LIGHT_POINT = 1, LIGHT_SPOT = 2, LIGHT_DIRECTIONAL = 3;
const int SOURCE_MATERIAL = 0, SOURCE_VERTEX_DIFFUSE = 1, SOURCE_VERTEX_SPECULAR = 2;
const int FOG_OFF = 0, FOG_VERTEX_DEPTH = 1, FOG_VERTEX_RANGE = 2, FOG_SPECULAR_ALPHA = 3, FOG_PIXEL_Z = 4,
          FOG_PIXEL_W = 5;
const int FOG_EXP = 1, FOG_EXP2 = 2, FOG_LINEAR = 3;
const int FROM_VERTEX = 0, FROM_NORMAL = 1, FROM_POSITION = 2, FROM_REFLECTION = 3, FROM_SPHERE_MAP = 4;
struct Coordinates {
    int source, supplied;
    bool transformed;
    int kept;
    bool projected;
};
const int BY_OPENGL = 0, BORDER = 1, MIRROR_ONCE = 2;
struct Lookup {
    int address_u, address_v;
    bool biased;
};
const int SELECT_1 = 2, SELECT_2 = 3, MODULATE = 4, MODULATE_2X = 5, MODULATE_4X = 6, ADD = 7, ADD_SIGNED = 8,
          ADD_SIGNED_2X = 9, SUBTRACT = 10, ADD_SMOOTH = 11, BLEND_DIFFUSE_ALPHA = 12, BLEND_TEXTURE_ALPHA = 13,
          BLEND_FACTOR_ALPHA = 14, BLEND_TEXTURE_ALPHA_PREMULTIPLIED = 15, BLEND_CURRENT_ALPHA = 16,
          MODULATE_ALPHA_ADD_COLOR = 18, MODULATE_COLOR_ADD_ALPHA = 19, MODULATE_INVERSE_ALPHA_ADD_COLOR = 20,
          MODULATE_INVERSE_COLOR_ADD_ALPHA = 21, DOT_PRODUCT = 24, MULTIPLY_ADD = 25, LERP = 26;
const int DIFFUSE = 0, CURRENT = 1, TEXTURE = 2, FACTOR = 3, SPECULAR = 4, TEMPORARY = 5, CONSTANT = 6;
const int INPUT_BITS = 15, COMPLEMENT = 16, REPLICATE_ALPHA = 32;
struct Formula {
    int operation, argument_0, argument_1, argument_2;
};
struct Stage {
    Formula color, alpha;
    bool writes_temporary;
};
const int NEVER = 1, LESS = 2, EQUAL = 3, LESS_EQUAL = 4, GREATER = 5, NOT_EQUAL = 6, GREATER_EQUAL = 7, ALWAYS = 8;
vec3 unit(vec3 v)
{
    return v * inversesqrt(max(dot(v, v), 1e-37));
}
vec4 keep_first(int n, vec4 v)
{
    return mix(vec4(0.0), v, lessThan(ivec4(0, 1, 2, 3), ivec4(n)));
}
