/* targets.c: rendering to a texture. Direct3D's SetRenderTarget is glFramebufferTexture2D. */
#include "gl/targets.h"

#include "gl/render_state.h"
#include "gl/substitutes.h"
#include "gl/textures.h"

typedef struct DrawnTexture {
    GLuint name;
    GLuint twin; /* a copy, if a draw has ever read the texture that it drew into */
    bool levels_are_stale;
} DrawnTexture;

/* One level of one face. */
typedef struct Attachment {
    GLuint texture;
    GLenum image;
    int level;
} Attachment;

static void discard(void *storage)
{
    DrawnTexture *texture = storage;
    glDeleteTextures(1, &texture->name);
    glDeleteTextures(1, &texture->twin);
    free(texture);
}

void targets_create(Targets *targets)
{
    *targets = (Targets){0};
    glGenFramebuffers(1, &targets->drawing);
    glGenFramebuffers(1, &targets->reading);
    glGenFramebuffers(1, &targets->writing);
}

void targets_destroy(Targets *targets)
{
    glDeleteFramebuffers(3, (GLuint[]){targets->drawing, targets->reading, targets->writing});
    shelf_free(&targets->textures, discard);
    shelf_free(&targets->depths, discard);
    gl_canvas_destroy(&targets->canvas);
    gl_canvas_destroy(&targets->stand_in);
}

void targets_start_anew(Targets *targets)
{
    shelf_start_anew(&targets->textures);
    shelf_start_anew(&targets->depths);
}

void targets_tidy(Targets *targets)
{
    shelf_tidy(&targets->textures, discard);
    shelf_tidy(&targets->depths, discard);
}

/* ---- Framebuffers */

static Attachment attachment_of(GLuint texture, const Texels *texels, int face, int level)
{
    return (Attachment){texture, textures_image(texels, face), level};
}

static void bind_with(GLuint framebuffer, Attachment colors, GLuint depths, bool has_stencil)
{
    const GLenum buffer = colors.texture ? GL_COLOR_ATTACHMENT0 : GL_NONE;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, colors.texture ? colors.image : GL_TEXTURE_2D,
                           colors.texture, colors.level);
    gl_canvas_attach_depth(depths, has_stencil);
    glDrawBuffers(1, &buffer);
    glReadBuffer(buffer);
}

/* All of the bound framebuffer. */
static void clear_anew(Target target)
{
    render_state_clear(
        &(Clear){
            .box = target_box(target), .clears_color = true, .clears_depth = true, .clears_stencil = true, .depth = 1},
        target, true);
}

/* The top left corner of each, of those sizes. */
static void copy_colors(const Targets *targets, Attachment from, Target from_size, Attachment to, Target to_size)
{
    bind_with(targets->reading, from, 0, false);
    bind_with(targets->writing, to, 0, false);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, targets->reading);
    glDisable(GL_SCISSOR_TEST);
    const bool shrinks = from_size.width != to_size.width || from_size.height != to_size.height;
    glBlitFramebuffer(0, 0, from_size.width, from_size.height, 0, 0, to_size.width, to_size.height, GL_COLOR_BUFFER_BIT,
                      shrinks ? GL_LINEAR : GL_NEAREST);
}

bool targets_prepare_back_buffer(Targets *targets, Target target, Problem *problem)
{
    if (!targets->canvas.framebuffer || !target_equals(targets->canvas.target, target)) {
        gl_canvas_destroy(&targets->canvas);
        if (!gl_canvas_create(&targets->canvas, target, problem))
            return false;
        targets->canvas_is_new = true;
    }
    if (targets->canvas_is_new) {
        glBindFramebuffer(GL_FRAMEBUFFER, targets->canvas.framebuffer);
        clear_anew(target);
    }
    targets->canvas_is_new = false;
    return true;
}

/* ---- Surfaces off screen */

/* Call gl_context_forget_errors before making the texture. */
static GLuint if_made(GLuint texture)
{
    if (glGetError() == GL_NO_ERROR)
        return texture;
    glDeleteTextures(1, &texture);
    return 0;
}

static GLuint make_colors(const Texels *texels)
{
    GLuint texture = 0;
    gl_context_forget_errors();
    glGenTextures(1, &texture);
    glBindTexture(textures_kind(texels), texture);
    textures_upload(texels);
    glBindTexture(textures_kind(texels), 0);
    return if_made(texture);
}

static Target level_target(const Texels *texels, int level)
{
    return (Target){.width = texels_level_size(texels->width, level),
                    .height = texels_level_size(texels->height, level),
                    .has_alpha = texels->has_alpha};
}

static DrawnTexture *storage_of(Shelved *shelved)
{
    if (!shelved->storage)
        shelved->storage = memory_allocate(1, sizeof(DrawnTexture));
    return shelved->storage;
}

/* Its name is 0 if there is no room. */
static DrawnTexture *find_texture(Targets *targets, const Texels *texels)
{
    Shelved *shelved = shelf_find(&targets->textures, texels->block);
    DrawnTexture *texture = storage_of(shelved);
    if (!texture->name)
        texture->name = make_colors(texels);
    if (!texture->name || !shelved->needs_clearing)
        return texture;
    for (int face = 0; face < texels->face_count; face++)
        for (int level = 0; level < (texels->generates_levels ? 1 : texels->level_count); level++) {
            bind_with(targets->writing, attachment_of(texture->name, texels, face, level), 0, false);
            clear_anew(level_target(texels, level));
        }
    texture->levels_are_stale = true;
    shelved->needs_clearing = false;
    return texture;
}

static Attachment find_colors(Targets *targets, const Pass *pass)
{
    if (!pass_is_off_screen(pass))
        return (Attachment){targets->canvas.color, GL_TEXTURE_2D, 0};
    return attachment_of(find_texture(targets, &pass->colors)->name, &pass->colors, pass->face, pass->level);
}

static GLuint find_depths(Targets *targets, const Pass *pass)
{
    if (pass->target.depth_format == DEPTH_NONE)
        return 0;
    if (!pass->depths.block)
        return targets->canvas.depth;
    Shelved *shelved = shelf_find(&targets->depths, pass->depths.block);
    DrawnTexture *texture = storage_of(shelved);
    Target whole = pass->target;
    whole.width = pass->depths.width;
    whole.height = pass->depths.height;
    if (!texture->name) {
        gl_context_forget_errors();
        texture->name = if_made(gl_canvas_make_depth(whole));
    }
    if (texture->name && shelved->needs_clearing) {
        bind_with(targets->writing, (Attachment){0}, texture->name, whole.has_stencil);
        clear_anew(whole);
        shelved->needs_clearing = false;
    }
    return texture->name;
}

/* ---- Passes */

static Attachment stand_in_of(const Targets *targets)
{
    return (Attachment){targets->stand_in.color, GL_TEXTURE_2D, 0};
}

static bool prepare_stand_in(Targets *targets, DepthSurface depths, Problem *problem)
{
    const Target target = {.width = depths.width, .height = depths.height};
    if (target_equals(targets->stand_in.target, target))
        return true;
    gl_canvas_destroy(&targets->stand_in);
    return gl_canvas_create(&targets->stand_in, target, problem);
}

/* Where colours and depths must be of one size, the pass is drawn in the corner of a stand-in, and then copied back. */
GLuint targets_begin_pass(Targets *targets, const Pass *pass, Problem *problem)
{
    if (!pass) {
        glBindFramebuffer(GL_FRAMEBUFFER, targets->canvas.framebuffer);
        return targets->canvas.framebuffer;
    }
    const Target target = pass->target;
    Attachment colors = find_colors(targets, pass);
    const GLuint depths = find_depths(targets, pass);
    if (!colors.texture || (!depths && target.depth_format != DEPTH_NONE))
        return gl_canvas_refuse(target.width, target.height, problem);
    if (substitutes_need_stand_in(pass)) {
        if (!prepare_stand_in(targets, pass->depths, problem))
            return 0;
        copy_colors(targets, colors, target, stand_in_of(targets), target);
        colors = stand_in_of(targets);
    }
    bind_with(targets->drawing, colors, depths, target.has_stencil);
    return targets->drawing;
}

void targets_end_pass(Targets *targets, const Pass *pass)
{
    if (pass && substitutes_need_stand_in(pass))
        copy_colors(targets, stand_in_of(targets), pass->target, find_colors(targets, pass), pass->target);
    if (pass_is_off_screen(pass))
        find_texture(targets, &pass->colors)->levels_are_stale = true;
}

/* ---- Reading */

/* glGenerateMipmap leaves its filter to the driver, and drivers differ where a side is odd. A blit's is bilinear. */
static void generate_levels(const Targets *targets, DrawnTexture *texture, const Texels *texels)
{
    for (int face = 0; face < texels->face_count; face++)
        for (int level = 1; level < texels->level_count; level++)
            copy_colors(targets, attachment_of(texture->name, texels, face, level - 1), level_target(texels, level - 1),
                        attachment_of(texture->name, texels, face, level), level_target(texels, level));
    texture->levels_are_stale = false;
}

/* OpenGL does not say what a draw sees of its own target, and WebGL2 refuses to make it. */
static GLuint make_twin(const Targets *targets, DrawnTexture *texture, const Texels *texels)
{
    if (!texture->twin)
        texture->twin = make_colors(texels);
    for (int face = 0; texture->twin && face < texels->face_count; face++)
        for (int level = 0; level < texels->level_count; level++) {
            const Target size = level_target(texels, level);
            copy_colors(targets, attachment_of(texture->name, texels, face, level), size,
                        attachment_of(texture->twin, texels, face, level), size);
        }
    return texture->twin;
}

GLuint targets_texture(Targets *targets, const Texels *texels, const Pass *pass)
{
    if (texels->source == TEXELS_BACK_BUFFER)
        return targets->canvas.color;
    DrawnTexture *texture = find_texture(targets, texels);
    if (!texture->name)
        return 0;
    if (texels->generates_levels && texture->levels_are_stale)
        generate_levels(targets, texture, texels);
    return pass_draws_into(pass, texels) ? make_twin(targets, texture, texels) : texture->name;
}

bool targets_bind_colors(Targets *targets, const Pass *pass)
{
    const Attachment colors = find_colors(targets, pass);
    bind_with(targets->reading, colors, 0, false);
    return colors.texture;
}

GLuint targets_bind_depths(Targets *targets, const Pass *pass)
{
    const GLuint depths = pass ? find_depths(targets, pass) : targets->canvas.depth;
    bind_with(targets->reading, (Attachment){0}, depths, (pass ? pass->target : targets->canvas.target).has_stencil);
    return depths;
}
