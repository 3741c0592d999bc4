/* uniforms.c: where the conversion's numbers leave for the graphics card. */
#include "gl/uniforms.h"

#include "gl/substitutes.h"
#include "gl/textures.h"

/* The transpose flag does not ask for a transpose. It tells OpenGL which way the floats lie. */
static void send_floats(GLint location, const Conversion *conversion, GlFloats floats)
{
    glUniformMatrix4fv(location, 1, conversion->convention.row_major, floats.f);
}

static void send_matrix(GLint location, const Conversion *conversion, MatrixRole role, const D3dMatrix *matrix)
{
    send_floats(location, conversion, conversion_floats(conversion, role, matrix));
}

static void send_color(GLint location, Color color)
{
    glUniform4f(location, color.r, color.g, color.b, color.a);
}

static void send_rgb(GLint location, Color color)
{
    glUniform3f(location, color.r, color.g, color.b);
}

static void send_vec3(GLint location, Vec3 v)
{
    glUniform3f(location, v.x, v.y, v.z);
}

/* Made from the converted matrices, so a mistake in them reaches the normals as it would in a real port. */
static void send_normal_matrix(GLint location, const Conversion *conversion, const Draw *draw)
{
    D3dMatrix world = conversion_for_rows(conversion, MATRIX_WORLD, &draw->world);
    D3dMatrix view = conversion_for_rows(conversion, MATRIX_VIEW, &draw->camera->view);
    D3dMatrix object_to_view = matrix_multiply(&world, &view);
    D3dMatrix for_normals = matrix_for_normals(&object_to_view);
    send_floats(location, conversion, conversion_spell(conversion, &for_normals));
}

static void send_light(const LightLocations *at, const Conversion *conversion, const Light *light,
                       const D3dMatrix *world_to_view)
{
    Vec4 position = conversion_light(conversion, vec4_point(light->position));
    Vec4 direction = conversion_light(conversion, vec4_direction(light->direction));
    send_vec3(at->view_position, vec4_xyz(matrix_transform(position, world_to_view)));
    send_vec3(at->view_direction, vec3_unit(vec4_xyz(matrix_transform(direction, world_to_view))));

    send_rgb(at->diffuse, light->diffuse);
    send_rgb(at->specular, light->specular);
    send_rgb(at->ambient, light->ambient);
    glUniform3fv(at->attenuation, 1, light->attenuation);
    glUniform1f(at->range, light->range);
    glUniform1f(at->cos_inner, cosf(light->theta / 2));
    glUniform1f(at->cos_outer, cosf(light->phi / 2));
    glUniform1f(at->falloff, light->falloff);
}

static void send_lighting(const Locations *at, const Conversion *conversion, const Draw *draw)
{
    D3dMatrix world_to_view = conversion_for_rows(conversion, MATRIX_VIEW, &draw->camera->view);
    send_rgb(at->ambient_light, draw->lighting->ambient);
    for (int i = 0; i < draw->lighting->light_count; i++)
        send_light(&at->lights[i], conversion, &draw->lighting->lights[i], &world_to_view);
}

static bool colors_differ(Color a, Color b)
{
    return a.r != b.r || a.g != b.g || a.b != b.b || a.a != b.a;
}

/* From one draw to the next, a material often changes in only one or two colours. `sent` may be NULL. */
static void send_material(const Locations *at, const Material *material, const Material *sent)
{
    if (!sent || colors_differ(material->diffuse, sent->diffuse))
        send_color(at->diffuse, material->diffuse);
    if (!sent || colors_differ(material->ambient, sent->ambient))
        send_color(at->ambient, material->ambient);
    if (!sent || colors_differ(material->specular, sent->specular))
        send_color(at->specular, material->specular);
    if (!sent || colors_differ(material->emissive, sent->emissive))
        send_color(at->emissive, material->emissive);
    if (!sent || material->power != sent->power)
        glUniform1f(at->power, material->power);
}

static void send_fog(const Locations *at, const Fog *fog)
{
    glUniform1f(at->fog_start, fog->start);
    glUniform1f(at->fog_end, fog->end);
    glUniform1f(at->fog_density, fog->density);
    send_rgb(at->fog_color, fog->color);
}

static void send_window(const Locations *at, Viewport viewport, Nudge nudge)
{
    float width = (float)GREATER(viewport.width, 1), height = (float)GREATER(viewport.height, 1);
    glUniform4f(at->viewport, (float)viewport.x, (float)viewport.y, width, height);
    glUniform2f(at->half_pixel, 1 / width, 1 / height);
    glUniform2f(at->tie_nudge, 2 * nudge.x / width, 2 * nudge.y / height);
    float margins = 2 * (float)substitutes_point_margin(viewport);
    glUniform2f(at->point_shrink, width / (width + margins), height / (height + margins));
}

static void send_raster(const Locations *at, const Conversion *conversion, const Raster *raster)
{
    for (int i = 0; i < raster->clip_plane_count; i++) {
        Vec4 plane = conversion_clip_plane(conversion, raster->clip_planes[i]);
        glUniform4f(at->clip_planes[i], plane.x, plane.y, plane.z, plane.w);
    }
    glUniform1f(at->depth_bias, raster->depth_bias);
    glUniform1f(at->point_size, raster->points.size);
    glUniform1f(at->smallest_point, raster->points.smallest);
    glUniform1f(at->largest_point, raster->points.largest);
    glUniform3f(at->point_scale, raster->points.a, raster->points.b, raster->points.c);
}

static void send_stage(const StageLocations *at, const Conversion *conversion, const TextureStage *stage)
{
    send_color(at->constant, stage->constant);
    if (!stage->texels.block)
        return;
    if (stage->coordinates.transformed)
        send_floats(at->matrix, conversion, conversion_spell(conversion, &stage->coordinates.matrix));

    const Sampler *sampler = &stage->sampler;
    send_color(at->border, color_unpack(sampler->border));
    glUniform1f(at->level_bias, sampler->level_bias);
    glUniform1f(at->first_level, (float)sampler->first_level);
    glUniform1f(at->last_level, (float)textures_last_level(stage));
    glUniform1i(at->magnifies_linearly, sampler->magnify == FILTER_LINEAR);
    glUniform1i(at->minifies_linearly, sampler->minify == FILTER_LINEAR);
}

static void send_texturing(const Locations *at, const Conversion *conversion, const Texturing *texturing)
{
    send_color(at->texture_factor, texturing->factor);
    for (int i = 0; i < texturing->stage_count; i++)
        send_stage(&at->stages[i], conversion, &texturing->stages[i]);
}

static void send_transforms(const Locations *at, const Conversion *conversion, const Draw *draw, const Draw *sent)
{
    bool new_camera = draw->camera != sent->camera;
    if (new_camera) {
        send_matrix(at->view, conversion, MATRIX_VIEW, &draw->camera->view);
        send_matrix(at->projection, conversion, MATRIX_PROJECTION, &draw->camera->projection);
    }
    send_matrix(at->world, conversion, MATRIX_WORLD, &draw->world);
    if (at->normal_matrix >= 0)
        send_normal_matrix(at->normal_matrix, conversion, draw);
    if (draw->skin)
        glUniform1i(at->last_world, draw->skin->world_count - 1);
}

void uniforms_send(const Locations *at, const Conversion *conversion, const Draw *draw, const Draw *sent, Nudge nudge)
{
    if (!draw->layout->pretransformed)
        send_transforms(at, conversion, draw, sent);
    if (draw->lighting->enabled && (draw->lighting != sent->lighting || draw->camera != sent->camera))
        send_lighting(at, conversion, draw);
    if (draw->lighting->enabled && draw->material != sent->material)
        send_material(at, draw->material, sent->material);
    if (draw->fog != sent->fog)
        send_fog(at, draw->fog);
    if (draw->raster != sent->raster) {
        send_window(at, draw->raster->viewport, nudge);
        send_raster(at, conversion, draw->raster);
    }
    if (draw->texturing != sent->texturing)
        send_texturing(at, conversion, draw->texturing);
    if (draw->output != sent->output)
        glUniform1f(at->alpha_reference, draw->output->alpha_reference);
}

/* The buffer must be as large as the block that the shader declares. New storage spares a wait for earlier draws. */
void uniforms_send_skin(const Conversion *conversion, const Skin *skin)
{
    GlFloats worlds[MOST_WORLDS];
    int count = skin ? skin->world_count : 0;
    for (int i = 0; i < count; i++)
        worlds[i] = conversion_floats(conversion, MATRIX_WORLD, &skin->worlds[i]);
    glBufferData(GL_UNIFORM_BUFFER, sizeof worlds, NULL, GL_STREAM_DRAW);
    if (count > 0)
        glBufferSubData(GL_UNIFORM_BUFFER, 0, count * (GLsizeiptr)sizeof worlds[0], worlds);
}
