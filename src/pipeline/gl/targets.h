/* targets.h: the GL path's own pixels, for the back buffer and for each surface that a Frame names (frame/pass.h).
 * Each is a texture, and a pass attaches it to a framebuffer. Any call here may change the bound framebuffer, the
 * active unit's textures, the scissor and the write masks. Those that can fail do so if the driver has no room. */
#pragma once
#include "frame/shelf.h"
#include "gl/canvas.h"

typedef struct Targets {
    GlCanvas canvas;    /* the back buffer */
    bool canvas_is_new; /* and so must be cleared */
    Shelf textures, depths;
    GLuint drawing, reading, writing; /* framebuffers: for passes, and the two ends of a copy */
    GlCanvas stand_in;                /* see targets_begin_pass */
} Targets;

void targets_create(Targets *targets);
void targets_destroy(Targets *targets);

/* Makes the back buffer anew if its target has changed. */
bool targets_prepare_back_buffer(Targets *targets, Target target, Problem *problem);
void targets_start_anew(Targets *targets); /* all the others */
void targets_tidy(Targets *targets);       /* deletes those that no Frame can name any more */

/* Around a run of commands. The first binds the pass's framebuffer and returns it, or 0 if it fails. */
GLuint targets_begin_pass(Targets *targets, const Pass *pass, Problem *problem);
void targets_end_pass(Targets *targets, const Pass *pass);

/* The texture that a draw of this pass must read for texels that are not given, or 0 if it fails. */
GLuint targets_texture(Targets *targets, const Texels *texels, const Pass *pass);

/* Each binds a framebuffer from which a pass's colours or depths can be read. The second returns the depth texture. */
bool targets_bind_colors(Targets *targets, const Pass *pass);
GLuint targets_bind_depths(Targets *targets, const Pass *pass);
