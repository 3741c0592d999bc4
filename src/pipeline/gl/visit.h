/* visit.h: a back end's insides, shared by backend.c, draw.c and trace.c. A visit is one call that uses the context. */
#pragma once
#include "gl/backend.h"
#include "gl/geometry.h"
#include "gl/programs.h"
#include "gl/substitutes.h"
#include "gl/targets.h"
#include "gl/textures.h"

struct GlBackend {
    Conversion conversion;
    Programs programs;
    Copies copies;
    Targets targets;
    Geometry geometry;
    TextureUnits textures;
    GLuint skin_buffer, feedback_buffer, bare_vertex_array;
    DepthReader depth_reader;
    float tie_nudge;
    GLuint *queries; /* by draw number, for counted draws; an array of base/array.h */

    /* Of the pass that is being drawn. */
    Target target;
    GLuint framebuffer;
    Nudge nudge;

    /* What OpenGL has been told in this visit. A Frame's groups may move between visits. */
    uint64_t visit;
    uint64_t picture_visit; /* the one in which the present picture was begun */
    Program *program;
    const Skin *skin;
    Draw last_draw;
    uint64_t unflushed_primitives;
    bool is_rehearsing; /* see rehearsal.c */

    /* Room to work in; base/array.h's. */
    Elements elements;
    Shaded shaded;
    Vec4 *trace_lines;
};

/* Binds the canvas and the vertex array, with every other state at its default. */
void visit_begin(GlBackend *gl);
void visit_end(GlBackend *gl);

/* Between passes: the next draw sends all its state, and no texture stays bound that it might draw into. */
void visit_forget_draws(GlBackend *gl);

/* Puts the variant's program in use. If it has no name, it did not compile. */
const Program *visit_use_program(GlBackend *gl, const Variant *variant);
void visit_send_uniforms(GlBackend *gl, const Draw *draw);

/* draw.c: one draw of that pass. */
bool visit_draw(GlBackend *gl, const Draw *draw, Problem *problem);

/* trace.c: each fills its part of `shaded`, for all the draw's vertices. */
void visit_trace_corners(GlBackend *gl, const Draw *draw);
void visit_trace_coordinates(GlBackend *gl, const Draw *draw);
