/* geometry.c: Direct3D's vertex and index buffers go to OpenGL byte for byte. The shader does the z flip. */
#include "gl/geometry.h"

#include "gl/compile.h"
#include "gl/substitutes.h"

typedef struct Feed Feed;

void geometry_create(Geometry *geometry)
{
    *geometry = (Geometry){0};
    glGenVertexArrays(1, &geometry->vertex_array);
    glGenBuffers(1, &geometry->spare_vertices);
    glGenBuffers(1, &geometry->spare_coordinates);
    glGenBuffers(1, &geometry->spare_indices);
}

void geometry_destroy(Geometry *geometry)
{
    glDeleteVertexArrays(1, &geometry->vertex_array);
    glDeleteBuffers(1, &geometry->spare_vertices);
    glDeleteBuffers(1, &geometry->spare_coordinates);
    glDeleteBuffers(1, &geometry->spare_indices);
}

void geometry_begin(Geometry *geometry)
{
    glBindVertexArray(geometry->vertex_array);
    geometry->vertices = geometry->indices = NULL;
}

/* OpenGL takes an offset into a buffer in the guise of a pointer. */
static const void *buffer_offset(size_t bytes)
{
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}

typedef enum FieldType { FLOATS, COLOR_BYTES, INDEX_BYTES } FieldType;

static void feed_attribute(const Feed *feed, GLuint attribute, VertexField field, FieldType type)
{
    if (field.count == 0) {
        glDisableVertexAttribArray(attribute);
        return;
    }
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, type == FLOATS ? field.count : 4, type == FLOATS ? GL_FLOAT : GL_UNSIGNED_BYTE,
                          type == COLOR_BYTES, (GLsizei)feed->stride, buffer_offset(feed->start + field.offset));
}

static void feed_attributes(const Feed *feed)
{
    const VertexLayout *layout = feed->layout;
    VertexField weights = {layout->weights.offset, LESSER(layout->weights.count, (uint8_t)(MOST_BLEND_MATRICES - 1))};
    feed_attribute(feed, ATTRIBUTE_POSITION, (VertexField){.count = layout->pretransformed ? 4 : 3}, FLOATS);
    feed_attribute(feed, ATTRIBUTE_NORMAL, layout->normal, FLOATS);
    feed_attribute(feed, ATTRIBUTE_WEIGHTS, weights, FLOATS);
    feed_attribute(feed, ATTRIBUTE_BLEND_INDICES, layout->blend_indices, INDEX_BYTES);
    feed_attribute(feed, ATTRIBUTE_POINT_SIZE, layout->point_size, FLOATS);
    feed_attribute(feed, ATTRIBUTE_DIFFUSE, layout->diffuse, COLOR_BYTES);
    feed_attribute(feed, ATTRIBUTE_SPECULAR, layout->specular, COLOR_BYTES);
    feed_attribute(feed, ATTRIBUTE_SLOPE_BIAS, feed->slope_bias, FLOATS);
    for (GLuint stage = 0; stage < MOST_STAGES; stage++) {
        int set = feed->coordinate_sets[stage];
        feed_attribute(feed, ATTRIBUTE_COORDINATES + stage, set < 0 ? (VertexField){0} : layout->texture_sets[set],
                       FLOATS);
    }
}

static Feed feed_for(const Draw *draw, size_t start)
{
    Feed feed = {.start = start, .stride = draw->vertices.stride, .layout = draw->layout};
    for (int i = 0; i < MOST_STAGES; i++) {
        const TextureStage *stage = i < draw->texturing->stage_count ? &draw->texturing->stages[i] : NULL;
        bool reads_set = stage && stage->texels.block && stage->coordinates.source == COORDINATES_FROM_VERTEX;
        feed.coordinate_sets[i] = reads_set ? stage->coordinates.set : -1;
    }
    return feed;
}

static bool feeds_equal(const Feed *a, const Feed *b)
{
    return a->start == b->start && a->stride == b->stride && a->layout == b->layout &&
           memcmp(a->coordinate_sets, b->coordinate_sets, sizeof a->coordinate_sets) == 0;
}

/* Afterwards OpenGL's vertex number `first` is the draw's vertex 0. */
static bool feed_vertices(Geometry *geometry, Copies *copies, const Draw *draw, uint32_t first)
{
    const VertexRange *vertices = &draw->vertices;
    Feed feed = feed_for(draw, vertices->offset - (size_t)first * vertices->stride);
    if (vertices->block == geometry->vertices && feeds_equal(&feed, &geometry->feed))
        return true;

    geometry->vertices = NULL;
    if (!copies_bind_buffer(copies, GL_ARRAY_BUFFER, vertices->block))
        return false;
    feed_attributes(&feed);
    geometry->vertices = vertices->block;
    geometry->feed = feed;
    return true;
}

/* One, unless points are drawn in pieces. */
static GLsizei instance_count(const Draw *draw)
{
    const int across = substitutes_point_cells(draw).across;
    return across * across;
}

bool geometry_draw(Geometry *geometry, Copies *copies, const Draw *draw)
{
    static const GLenum modes[] = {
        [TOPOLOGY_POINTS] = GL_POINTS, GL_LINES, GL_LINE_STRIP, GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN};
    const IndexRange *indices = &draw->indices;
    GLsizei count = (GLsizei)topology_element_count(draw->topology, draw->primitive_count);
    if (!feed_vertices(geometry, copies, draw, indices->block ? indices->lowest : 0))
        return false;
    if (!indices->block) {
        glDrawArraysInstanced(modes[draw->topology], 0, count, instance_count(draw));
        return true;
    }

    if (indices->block != geometry->indices)
        geometry->indices = copies_bind_buffer(copies, GL_ELEMENT_ARRAY_BUFFER, indices->block) ? indices->block : NULL;
    if (geometry->indices)
        glDrawElementsInstanced(modes[draw->topology], count, indices->size == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                                buffer_offset(indices->offset), instance_count(draw));
    return geometry->indices != NULL;
}

static void feed_wrapped_coordinates(Geometry *geometry, const Texturing *texturing, const Vec4 *wrapped)
{
    Feed feed = {.stride = (uint32_t)texturing->stage_count * (uint32_t)sizeof *wrapped};
    glBindBuffer(GL_ARRAY_BUFFER, geometry->spare_coordinates);
    glBufferData(GL_ARRAY_BUFFER, arrlen(wrapped) * (GLsizeiptr)sizeof *wrapped, wrapped, GL_STREAM_DRAW);
    for (int i = 0; i < texturing->stage_count; i++, feed.start += sizeof *wrapped)
        if (texturing->stages[i].coordinates.wraps)
            feed_attribute(&feed, ATTRIBUTE_COORDINATES + (GLuint)i, (VertexField){.count = 4}, FLOATS);
}

static void feed_copied_vertices(Geometry *geometry, const Draw *draw, const Elements *elements)
{
    Feed feed = feed_for(draw, 0);
    feed.stride = elements->stride;
    feed.layout = &elements->layout;
    feed.slope_bias = elements->slope_bias;
    geometry->vertices = NULL;
    glBindBuffer(GL_ARRAY_BUFFER, geometry->spare_vertices);
    glBufferData(GL_ARRAY_BUFFER, arrlen(elements->vertices), elements->vertices, GL_STREAM_DRAW);
    feed_attributes(&feed);
    if (arrlen(elements->wrapped) > 0)
        feed_wrapped_coordinates(geometry, draw->texturing, elements->wrapped);
}

bool geometry_draw_elements(Geometry *geometry, Copies *copies, const Draw *draw, const Elements *elements)
{
    if (arrlen(elements->indices) == 0)
        return true;
    if (arrlen(elements->vertices) > 0)
        feed_copied_vertices(geometry, draw, elements);
    else if (!feed_vertices(geometry, copies, draw, 0))
        return false;
    GLsizei count = (GLsizei)arrlen(elements->indices);
    geometry->indices = NULL;
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, geometry->spare_indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *elements->indices, elements->indices,
                 GL_STREAM_DRAW);
    glDrawElementsInstanced(elements->mode, count, GL_UNSIGNED_INT, NULL, instance_count(draw));
    return true;
}

bool geometry_draw_vertices(Geometry *geometry, Copies *copies, const Draw *draw, uint32_t first, uint32_t count)
{
    Draw part = *draw;
    part.vertices.offset += (size_t)first * part.vertices.stride;
    part.vertices.count = count;
    if (!feed_vertices(geometry, copies, &part, 0))
        return false;
    glDrawArrays(GL_POINTS, 0, (GLsizei)count);
    return true;
}
