#include "samples.h"
#include "support/collect.h"

#include <stb_image_write.h>
#include <string.h>

Sample samples[SAMPLE_COUNT];

/* The triangle as glTF has it, and then what a skin needs: joints, weights and a matrix. */
static const struct {
    float positions[9], uvs[6];
    uint8_t joints[12];
    float weights[12], bind_matrix[16];
} gltf_buffer = {{0, 0, 0, 2, 0, 0, 0, 3, 1},
                 {0, 1, 1, 1, 0, 0},
                 {0},
                 {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0},
                 {[0] = 1, [5] = 1, [10] = 1, [15] = 1}};

static Text orange_png(void)
{
    Text png = {0};
    stbi_write_png_to_func(collect_bytes, &png, 1, 1, 3, (const uint8_t[]){255, 128, 0}, 0);
    return png;
}

static void append_base64(Text *text, const void *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint8_t three[3] = {0};
        const size_t count = LESSER(size - at, 3u);
        memcpy(three, (const char *)bytes + at, count);
        const int bits = three[0] << 16 | three[1] << 8 | three[2];
        for (size_t i = 0; i < 4; i++)
            text_printf(text, "%c", i <= count ? digits[bits >> (18 - 6 * i) & 63] : '=');
    }
}

static void append_number(Text *text, size_t number, size_t size)
{
    text_append_bytes(text, &number, size);
}

/* Ends where the buffer's own members go. */
static Text start_gltf(const char *nodes, const char *attributes, const char *members)
{
    Text json = {0}, png = orange_png();
    text_printf(
        &json,
        "{\"asset\": {\"version\": \"2.0\", \"generator\": \"a \\\" and a {\"},\n"
        "\"scene\": 0, \"scenes\": [{\"nodes\": [0]}], \"nodes\": [%s], %s\n"
        "\"meshes\": [{\"primitives\": [{\"attributes\": {%s \"POSITION\": 0, \"TEXCOORD_0\": 1}, \"material\": "
        "0}]}],\n"
        "\"materials\": [{\"pbrMetallicRoughness\": {\"baseColorTexture\": {\"index\": 0}}}],\n"
        "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC3\"},\n"
        " {\"bufferView\": 0, \"byteOffset\": 36, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC2\"},\n"
        " {\"bufferView\": 0, \"byteOffset\": 60, \"componentType\": 5121, \"count\": 3, \"type\": \"VEC4\"},\n"
        " {\"bufferView\": 0, \"byteOffset\": 72, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC4\"},\n"
        " {\"bufferView\": 0, \"byteOffset\": 120, \"componentType\": 5126, \"count\": 1, \"type\": \"MAT4\"}],\n"
        "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 184}],\n"
        "\"textures\": [{\"source\": 0}], \"images\": [{\"uri\": \"data:image/png;base64,",
        nodes, members, attributes);
    append_base64(&json, png.bytes, png.length);
    text_append(&json, "\"}],\n\"buffers\": [{\"byteLength\": 184");
    text_free(&png);
    return json;
}

Text sample_gltf(const char *nodes, const char *attributes, const char *members)
{
    Text json = start_gltf(nodes, attributes, members);
    text_append(&json, ", \"uri\": \"data:application/octet-stream;base64,");
    append_base64(&json, &gltf_buffer, sizeof gltf_buffer);
    text_append(&json, "\"}]}");
    return json;
}

static Text make_glb(void)
{
    Text json = start_gltf("{\"mesh\": 0}", "", ""), glb = {0};
    text_printf(&json, "}]}%*s", (int)((5 - json.length % 4) % 4), "");
    text_append(&glb, "glTF");
    append_number(&glb, 2, 4);
    append_number(&glb, 28 + json.length + sizeof gltf_buffer, 4);
    append_number(&glb, json.length, 4);
    text_printf(&glb, "JSON%s", json.bytes);
    append_number(&glb, sizeof gltf_buffer, 4);
    text_append_bytes(&glb, "BIN", 4);
    text_append_bytes(&glb, &gltf_buffer, sizeof gltf_buffer);
    text_free(&json);
    return glb;
}

static Text make_fbx(int up, int front, int front_sign, const char *positions)
{
    Text fbx = {0};
    text_printf(&fbx,
                "; FBX 7.4.0 project file {\nFBXHeaderExtension: {\n FBXVersion: 7400\n}\n"
                "GlobalSettings: {\n Properties70: {\n  P: \"UpAxis\", \"int\", \"Integer\", \"\",%d\n"
                "  P: \"FrontAxis\", \"int\", \"Integer\", \"\",%d\n  P: \"FrontAxisSign\", \"int\", \"Integer\", "
                "\"\",%d\n }\n}\n"
                "Objects: {\n Geometry: 1, \"Geometry::\", \"Mesh\" {\n  Vertices: *9 {\n   a: %s\n  }\n"
                "  PolygonVertexIndex: *3 {\n   a: 0,1,-3\n  }\n"
                "  LayerElementUV: 0 {\n   MappingInformationType: \"ByPolygonVertex\"\n"
                "   ReferenceInformationType: \"Direct\"\n   UV: *6 {\n    a: 0,0,1,0,0,1\n   }\n  }\n"
                "  Layer: 0 {\n   LayerElement: {\n    Type: \"LayerElementUV\"\n    TypedIndex: 0\n   }\n  }\n }\n"
                " Model: 2, \"Model::Triangle\", \"Mesh\" {\n  Version: 232\n }\n}\n"
                "Connections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}",
                up, front, front_sign, positions);
    return fbx;
}

/* A .x file is left-handed already: the viewer is towards -z, and front faces are clockwise. */
static const char x_body[] = "template Mesh { <3d82ab44-62da-11cf-ab39-0020af71e433> DWORD nVertices; [...] }\n"
                             "// a comment with a {\n"
                             "Mesh Triangle {\n 3; 0;0;0;, 0;3;-1;, 2;0;0;;\n 1; 3;0,1,2;;\n"
                             " MeshTextureCoords { 3; 0;1;, 0;0;, 1;1;; }\n}";

static void append_x_list(Text *x, size_t code, const void *items, size_t count, size_t item_size)
{
    append_number(x, code, 2);
    append_number(x, count, 4);
    text_append_bytes(x, items, count * item_size);
}

static Text make_binary_x(void)
{
    enum { NAME = 1, INTEGERS = 6, FLOATS = 7, OPEN = 10, CLOSE = 11 };
    Text x = {0};
    text_append(&x, "xof 0303bin 0032");
    append_x_list(&x, NAME, "Mesh", 4, 1);
    append_number(&x, OPEN, 2);
    append_x_list(&x, INTEGERS, (const uint32_t[]){3}, 1, 4);
    append_x_list(&x, FLOATS, (const float[]){0, 0, 0, 0, 3, -1, 2, 0, 0}, 9, 4);
    append_x_list(&x, INTEGERS, (const uint32_t[]){1, 3, 0, 1, 2}, 5, 4);
    append_x_list(&x, NAME, "MeshTextureCoords", 17, 1);
    append_number(&x, OPEN, 2);
    append_x_list(&x, INTEGERS, (const uint32_t[]){3}, 1, 4);
    append_x_list(&x, FLOATS, (const float[]){0, 1, 0, 0, 1, 1}, 6, 4);
    append_number(&x, CLOSE | CLOSE << 16, 4);
    return x;
}

/* In blocks of 100 bytes, each of them deflate's "stored" kind. */
static Text make_compressed_x(void)
{
    Text x = {0};
    text_append(&x, "xof 0303tzip0032");
    append_number(&x, 16 + strlen(x_body), 4);
    for (size_t at = 0; at < strlen(x_body); at += 100) {
        const size_t size = LESSER(strlen(x_body) - at, 100u);
        append_number(&x, size | (size + 7) << 16, 4);
        text_append(&x, "CK\1");
        append_number(&x, size | ~size << 16, 4);
        text_append_bytes(&x, x_body + at, size);
    }
    return x;
}

static Text start_ply(const char *encoding)
{
    Text ply = {0};
    text_printf(&ply,
                "ply\nformat %s 1.0\ncomment a triangle\nelement vertex 3\nproperty uchar quality\nproperty float "
                "x\nproperty float y\n"
                "property float z\nproperty float s\nproperty float t\nelement face 1\nproperty list uchar short "
                "vertex_indices\nend_header\n",
                encoding);
    return ply;
}

/* Big-endian, and its first byte is that of a line end. */
static Text make_binary_ply(void)
{
    Text ply = start_ply("binary_big_endian");
    for (int i = 0; i < 15; i++) {
        uint32_t bits;
        memcpy(&bits, (const float[]){0, 0, 0, 0, 0, 2, 0, 0, 1, 0, 0, 3, 1, 0, 1} + i, sizeof bits);
        text_append(&ply, i % 5 ? "" : "\n");
        append_number(&ply, __builtin_bswap32(bits), 4);
    }
    text_append_bytes(&ply, "\3\0\0\0\1\0\2", 7);
    return ply;
}

/* It starts as a text one does, as many do, and leaves its normal zero. */
static Text make_binary_stl(void)
{
    Text stl = {0};
    text_printf(&stl, "%-80s", "solid triangle");
    append_number(&stl, 1, 4);
    text_append_bytes(&stl, (const float[13]){0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 3, 1}, 50);
    return stl;
}

int samples_open(void **state)
{
    samples[OBJ] = (Sample){"a.obj", .text = true};
    text_append(&samples[OBJ].bytes, "v 0 0 0\nv 2 0 0\nv 0 3 1\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3");
    samples[X_TEXT] = (Sample){"a.x", .text = true};
    text_printf(&samples[X_TEXT].bytes, "xof 0303txt 0032\n%s", x_body);
    samples[X_BINARY] = (Sample){"b.x", make_binary_x(), false, false};
    samples[X_COMPRESSED] = (Sample){"c.x", make_compressed_x(), false, false};
    samples[GLTF] = (Sample){"a.gltf", sample_gltf("{\"mesh\": 0}", "", ""), true, true};
    samples[GLB] = (Sample){"a.glb", make_glb(), false, true};
    samples[FBX_Y_UP] = (Sample){"y.fbx", make_fbx(1, 2, 1, "0,0,0,2,0,0,0,3,1"), true, false};
    samples[FBX_Z_UP] = (Sample){"z.fbx", make_fbx(2, 1, -1, "0,0,0,2,0,0,0,-1,3"), true, false};
    samples[PLY_TEXT] = (Sample){"a.ply", start_ply("ascii"), true, false};
    text_append(&samples[PLY_TEXT].bytes, "9 0 0 0 0 0\n9 2 0 0 1 0\n9 0 3 1 0 1\n3 0 1 2");
    samples[PLY_BINARY] = (Sample){"b.ply", make_binary_ply(), false, false};
    samples[STL_TEXT] = (Sample){"a.stl", .text = true};
    text_append(&samples[STL_TEXT].bytes,
                "solid\n facet normal 0 -1 3\n  outer loop\n   vertex 0 0 0\n   vertex 2 0 0\n   vertex 0 3 1\n"
                "  endloop\n endfacet\nendsolid");
    samples[STL_BINARY] = (Sample){"b.stl", make_binary_stl(), false, false};
    return shell_enter(state);
}

int samples_close(void **state)
{
    for (int i = 0; i < SAMPLE_COUNT; i++)
        text_free(&samples[i].bytes);
    return shell_leave(state);
}

Model *load_text(const char *name, const char *text)
{
    Problem problem;
    shell_write(name, text);
    Model *model = model_load(name, NULL, &problem);
    if (!model)
        fail_msg("%s", problem.text);
    return model;
}

void check_refused(const char *name, const char *text, Refusal refusal, const char *fact)
{
    Problem problem;
    if (text)
        shell_write(name, text);
    assert_null(model_load(name, NULL, &problem));
    assert_refusal(problem, refusal);
    assert_contains(problem.text, name);
    assert_contains(problem.text, fact);
}

void check_is_the_triangle(Model *model)
{
    static const ModelVertex clockwise[] = {
        {{0, 0, 0}, .uv = {0, 1}}, {{0, 3, -1}, .uv = {0, 0}}, {{2, 0, 0}, .uv = {1, 1}}};
    const float normal[] = {0, -1 / sqrtf(10), -3 / sqrtf(10)};
    assert_non_null(model);
    assert_true(model->triangle_count == 1 && model->vertex_count == 3 && model->subset_count == 1);
    assert_int_equal(model->warning_count, 0);
    const bool is_stl = strcmp(model->source.format, "STL") == 0; /* which has no texture coordinates */
    uint32_t first = 0;
    while (first < 2 &&
           model->vertices[model->indices[first]].position[0] + model->vertices[model->indices[first]].position[1] > 1)
        first++;
    for (uint32_t i = 0; i < 3; i++) {
        const ModelVertex *vertex = &model->vertices[model->indices[(first + i) % 3]];
        for (int axis = 0; axis < 3; axis++) {
            assert_near(vertex->position[axis], clockwise[i].position[axis], 1e-5);
            assert_near(vertex->normal[axis], normal[axis], 1e-5);
            assert_near(vertex->uv[axis % 2], is_stl ? 0 : clockwise[i].uv[axis % 2], 0);
        }
    }
    model_destroy(model);
}
