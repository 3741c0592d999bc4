#include "ring_files.h"

#include <stdint.h>

#include "base/vector.h"

typedef struct RingVertex {
    Vec3 position, normal;
} RingVertex;

/* The ring is a grid of side x side quads. */
static int ring_side(int triangle_count)
{
    return (int)lround(sqrt(triangle_count / 2.0));
}

static RingVertex ring_vertex(int number, int side)
{
    int row = number / side, column = number % side;
    float step = 2 * (float)M_PI / (float)side, around = step * (float)row, across = step * (float)column;
    Vec3 outwards = {cosf(around), sinf(around), 0};
    Vec3 normal = vec3_add(vec3_scale(outwards, cosf(across)), (Vec3){0, 0, sinf(across)});
    return (RingVertex){vec3_add(outwards, vec3_scale(normal, 0.4f + 0.05f * sinf(9 * around))), normal};
}

static void ring_quad(int number, int side, uint32_t corners[2][3])
{
    int row = number / side * side, next_row = (row + side) % (side * side);
    int column = number % side, next_column = (column + 1) % side;
    corners[0][0] = corners[1][0] = (uint32_t)(row + column);
    corners[0][1] = (uint32_t)(next_row + column);
    corners[0][2] = corners[1][1] = (uint32_t)(next_row + next_column);
    corners[1][2] = (uint32_t)(row + next_column);
}

void ring_as_obj(int triangle_count, Text *file)
{
    int side = ring_side(triangle_count);
    for (int i = 0; i < side * side; i++) {
        Vec3 p = ring_vertex(i, side).position, n = ring_vertex(i, side).normal;
        text_printf(file, "v %f %f %f\nvn %f %f %f\n", p.x, p.y, p.z, n.x, n.y, n.z);
    }
    for (int i = 0; i < side * side; i++) {
        uint32_t corners[2][3];
        ring_quad(i, side, corners);
        for (int k = 0; k < 2; k++) {
            uint32_t a = corners[k][0] + 1, b = corners[k][1] + 1, c = corners[k][2] + 1;
            text_printf(file, "f %u//%u %u//%u %u//%u\n", a, a, b, b, c, c);
        }
    }
}

static void describe_glb(int count, bool has_normals, uint32_t vertex_size, uint32_t index_size, Text *json)
{
    text_printf(
        json,
        "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0]}], \"nodes\": [{\"mesh\": 0}],"
        "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0%s}, \"indices\": 2}]}],"
        "\"buffers\": [{\"byteLength\": %u}], \"bufferViews\": ["
        "{\"buffer\": 0, \"byteLength\": %u, \"byteStride\": 24},"
        "{\"buffer\": 0, \"byteOffset\": %u, \"byteLength\": %u}], \"accessors\": ["
        "{\"bufferView\": 0, \"componentType\": 5126, \"type\": \"VEC3\", \"count\": %d},"
        "{\"bufferView\": 0, \"byteOffset\": 12, \"componentType\": 5126, \"type\": \"VEC3\", \"count\": %d},"
        "{\"bufferView\": 1, \"componentType\": 5125, \"type\": \"SCALAR\", \"count\": %d}]}",
        has_normals ? ", \"NORMAL\": 1" : "", vertex_size + index_size, vertex_size, vertex_size, index_size, count,
        count, 6 * count);
    while (json->length % 4)
        text_append(json, " ");
}

void ring_as_glb(int triangle_count, bool has_normals, Text *file)
{
    enum { MAGIC = 0x46546C67, JSON_CHUNK = 0x4E4F534A, BINARY_CHUNK = 0x004E4942 };
    int side = ring_side(triangle_count), count = side * side;
    uint32_t corners[2][3];
    uint32_t vertex_size = (uint32_t)count * (uint32_t)sizeof(RingVertex),
             index_size = (uint32_t)count * (uint32_t)sizeof corners;
    Text json = {0};
    describe_glb(count, has_normals, vertex_size, index_size, &json);

    uint32_t json_size = (uint32_t)json.length;
    uint32_t head[] = {MAGIC, 2, 28 + json_size + vertex_size + index_size, json_size, JSON_CHUNK};
    uint32_t binary_head[] = {vertex_size + index_size, BINARY_CHUNK};
    text_append_bytes(file, head, sizeof head);
    text_append_bytes(file, json.bytes, json.length);
    text_append_bytes(file, binary_head, sizeof binary_head);
    for (int i = 0; i < count; i++) {
        RingVertex vertex = ring_vertex(i, side);
        text_append_bytes(file, &vertex, sizeof vertex);
    }
    for (int i = 0; i < count; i++) {
        ring_quad(i, side, corners);
        text_append_bytes(file, corners, sizeof corners);
    }
    text_free(&json);
}
