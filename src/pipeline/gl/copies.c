/* copies.c: uploads vertices, indices and texels, and forgets them when they fall out of use. */
#include "gl/copies.h"

#include "base/file.h"
#include "gl/substitutes.h"
#include "gl/textures.h"

/* What is out of use is kept for a while, in case it returns. But a program that refills a buffer between draws makes a
 * new block each time, so there is a limit to the bytes kept, and each copy counts for at least a few pages. */
enum { FRAMES_KEPT = 600, MOST_IDLE_BYTES = 64 * MEGABYTE, LEAST_COST = 16384 };

/* WebGL2 lets no buffer hold both vertices and indices, so a block may have two copies. */
typedef struct CopyKey {
    uint64_t serial, target;
} CopyKey;

typedef struct Copy {
    CopyKey key;
    GLuint name;
    bool is_filled;
    uint64_t version, last_frame;
    size_t size;
} Copy;

static bool is_buffer(uint64_t target)
{
    return target == GL_ARRAY_BUFFER || target == GL_ELEMENT_ARRAY_BUFFER;
}

static Copy *find_copy(Copies *copies, const Block *block, GLenum target)
{
    CopyKey key = {block->serial, target};
    Copy *copy = hmgetp_null(copies->by_block, key);
    if (!copy) {
        Copy fresh = {.key = key};
        (is_buffer(target) ? glGenBuffers : glGenTextures)(1, &fresh.name);
        hmputs(copies->by_block, fresh);
        copy = hmgetp(copies->by_block, key);
    }
    copy->last_frame = copies->frame;
    return copy;
}

static bool is_current(const Copy *copy, const Block *block)
{
    return copy->is_filled && copy->version == block->version;
}

/* Asking for errors makes a browser wait for the card, so only a first upload does. Later ones have the same size. */
static void note_upload(Copy *copy, const Block *block)
{
    copy->is_filled = copy->is_filled || glGetError() == GL_NO_ERROR;
    copy->version = block->version;
    copy->size = block->size;
}

/* Errors wait in a queue, where other users of the context may have left some. */
static void prepare_upload(const Copy *copy)
{
    if (!copy->is_filled)
        gl_context_forget_errors();
}

bool copies_bind_buffer(Copies *copies, GLenum target, const Block *block)
{
    Copy *copy = find_copy(copies, block, target);
    glBindBuffer(target, copy->name);
    if (!is_current(copy, block)) {
        prepare_upload(copy);
        glBufferData(target, (GLsizeiptr)block->size, block->bytes, copy->is_filled ? GL_DYNAMIC_DRAW : GL_STATIC_DRAW);
        note_upload(copy, block);
    }
    return copy->is_filled;
}

bool copies_bind_texture(Copies *copies, const Texels *texels)
{
    GLenum target = textures_kind(texels);
    Copy *copy = find_copy(copies, texels->block, target);
    glBindTexture(target, copy->name);
    if (!is_current(copy, texels->block)) {
        prepare_upload(copy);
        textures_upload(texels);
        note_upload(copy, texels->block);
    }
    return copy->is_filled;
}

static void delete_name(const Copy *copy)
{
    (is_buffer(copy->key.target) ? glDeleteBuffers : glDeleteTextures)(1, &copy->name);
}

static size_t idle_bytes(const Copies *copies)
{
    size_t bytes = 0;
    for (size_t i = 0; i < hmlenu(copies->by_block); i++)
        if (copies->by_block[i].last_frame < copies->frame)
            bytes += GREATER(copies->by_block[i].size, (size_t)LEAST_COST);
    return bytes;
}

void copies_next_frame(Copies *copies)
{
    uint64_t frames_kept = idle_bytes(copies) > MOST_IDLE_BYTES ? 0 : FRAMES_KEPT;
    for (size_t i = hmlenu(copies->by_block); i-- > 0;) { /* backwards, since deleting moves the last entry */
        Copy copy = copies->by_block[i];
        if (copies->frame - copy.last_frame > frames_kept) {
            delete_name(&copy);
            (void)hmdel(copies->by_block, copy.key);
        }
    }
    copies->frame++;
}

void copies_free(Copies *copies)
{
    for (size_t i = 0; i < hmlenu(copies->by_block); i++)
        delete_name(&copies->by_block[i]);
    hmfree(copies->by_block);
}
