/* locations.c: finds a program's uniforms by their names in shaders/. */
#include <stdio.h>

#include "gl/uniforms.h"

static GLint find(GLuint program, const char *name)
{
    return glGetUniformLocation(program, name);
}

/* `before`, a number and `after`: "lights[" 2 "].range". */
static GLint find_numbered(GLuint program, const char *before, int number, const char *after)
{
    char name[64];
    snprintf(name, sizeof name, "%s%d%s", before, number, after);
    return find(program, name);
}

static LightLocations find_light(GLuint program, int i)
{
#define FIELD(name) .name = find_numbered(program, "lights[", i, "]." #name)
    return (LightLocations){FIELD(diffuse),        FIELD(specular),    FIELD(ambient), FIELD(view_position),
                            FIELD(view_direction), FIELD(attenuation), FIELD(range),   FIELD(cos_inner),
                            FIELD(cos_outer),      FIELD(falloff)};
#undef FIELD
}

static StageLocations find_stage(GLuint program, int i)
{
#define FIELD(name) .name = find_numbered(program, "samplings[", i, "]." #name)
    return (StageLocations){.constant = find_numbered(program, "stage_constants[", i, "]"),
                            .matrix = find_numbered(program, "texture_matrices[", i, "]"),
                            FIELD(border),
                            FIELD(level_bias),
                            FIELD(first_level),
                            FIELD(last_level),
                            FIELD(magnifies_linearly),
                            FIELD(minifies_linearly)};
#undef FIELD
}

void locations_find(Locations *locations, GLuint program, int light_count, int stage_count)
{
    *locations = (Locations){
        .world = find(program, "world"),
        .view = find(program, "view"),
        .projection = find(program, "projection"),
        .normal_matrix = find(program, "normal_matrix"),
        .last_world = find(program, "last_world"),
        .viewport = find(program, "viewport"),
        .half_pixel = find(program, "half_pixel"),
        .tie_nudge = find(program, "tie_nudge"),
        .depth_bias = find(program, "depth_bias"),
        .point_size = find(program, "points.size"),
        .smallest_point = find(program, "points.smallest"),
        .largest_point = find(program, "points.largest"),
        .point_scale = find(program, "points.scale"),
        .point_shrink = find(program, "point_shrink"),
        .diffuse = find(program, "material.diffuse"),
        .ambient = find(program, "material.ambient"),
        .specular = find(program, "material.specular"),
        .emissive = find(program, "material.emissive"),
        .power = find(program, "material.power"),
        .ambient_light = find(program, "ambient_light"),
        .fog_start = find(program, "fog.start"),
        .fog_end = find(program, "fog.end"),
        .fog_density = find(program, "fog.density"),
        .fog_color = find(program, "fog.color"),
        .texture_factor = find(program, "texture_factor"),
        .alpha_reference = find(program, "alpha_reference"),
        .trace_page = find(program, "trace_page"),
    };
    for (int i = 0; i < MOST_CLIP_PLANES; i++)
        locations->clip_planes[i] = find_numbered(program, "clip_planes[", i, "]");
    for (int i = 0; i < light_count; i++)
        locations->lights[i] = find_light(program, i);
    for (int i = 0; i < stage_count; i++) {
        locations->stages[i] = find_stage(program, i);
        glUniform1i(find_numbered(program, "texture_", i, ""), i);
    }

    GLuint skin = glGetUniformBlockIndex(program, "Skin");
    if (skin != GL_INVALID_INDEX)
        glUniformBlockBinding(program, skin, SKIN_BINDING);
}
