/* copies.h: OpenGL's copies of a Frame's blocks. A block is uploaded once, and again only when its bytes change. */
#pragma once
#include "frame/frame.h"
#include "platform/gl_context.h"

/* All zero is empty. */
typedef struct Copies {
    struct Copy *by_block;
    uint64_t frame;
} Copies;

/* Binds the block's copy to GL_ARRAY_BUFFER or GL_ELEMENT_ARRAY_BUFFER. False if the driver has no room for it. */
bool copies_bind_buffer(Copies *copies, GLenum target, const Block *block);

/* Likewise, to the active texture unit. */
bool copies_bind_texture(Copies *copies, const Texels *texels);

/* Nobody says when a block is freed, so this deletes the copies that have gone unused for a while. */
void copies_next_frame(Copies *copies);
void copies_free(Copies *copies);
