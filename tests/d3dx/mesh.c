/* mesh.c: shapes, subsets, picking and .x files. */
#include "d3dx/mesh/mesh.h"
#include "base/memory.h"
#include "d3d9/recorder.h"
#include "d3dx/model_mesh.h"
#include "fixture.h"

/* Each face's (b - a) x (c - a) points the way of its corners' normals, and the volume that they enclose is given. */
static void check_clockwise_from_outside(ID3DXMesh *mesh, double expected_volume, double tolerance)
{
    MeshArrays arrays;
    assert_ok(mesh_read(mesh, &arrays));
    const Vec3(*vertices)[2] = (const Vec3(*)[2])arrays.vertices;
    double volume = 0;
    for (const uint32_t *face = arrays.indices; face < arrays.indices + 3 * (size_t)mesh->face_count; face += 3) {
        const Vec3 a = vertices[face[0]][0];
        const Vec3 outwards = vec3_cross(vec3_sub(vertices[face[1]][0], a), vec3_sub(vertices[face[2]][0], a));
        volume += vec3_dot(a, outwards) / 6;
        for (int i = 0; i < 3; i++) {
            assert_near(vec3_length(vertices[face[i]][1]), 1, 1e-5);
            assert_true(vec3_dot(outwards, vertices[face[i]][1]) > 0);
        }
    }
    assert_near(volume, expected_volume, tolerance * expected_volume);
    mesh_arrays_free(&arrays);
    ID3DXMesh_Release(mesh);
}

TEST(shapes_are_clockwise_and_hold_the_volumes_of_the_formulas)
{
    ID3DXMesh *mesh;
    assert_ok(D3DXCreateBox(device, 1, 2, 3, &mesh, NULL));
    check_clockwise_from_outside(mesh, 6, 1e-6);
    assert_ok(D3DXCreateSphere(device, 2, 80, 80, &mesh, NULL));
    check_clockwise_from_outside(mesh, 4 * D3DX_PI * 8 / 3, 0.005);
    assert_ok(D3DXCreateCylinder(device, 2, 1, 3, 80, 3, &mesh, NULL));
    check_clockwise_from_outside(mesh, D3DX_PI * (4 + 2 + 1), 0.005);
    assert_ok(D3DXCreateTorus(device, 1, 3, 80, 80, &mesh, NULL));
    check_clockwise_from_outside(mesh, 2 * D3DX_PI * D3DX_PI * 3, 0.005);
}

TEST(the_teapot_has_the_size_of_d3dxs_with_its_spout_towards_x)
{
    ID3DXMesh *teapot;
    assert_ok(D3DXCreateTeapot(device, &teapot, NULL));
    assert_int_equal(ID3DXMesh_GetNumVertices(teapot), 1178);
    assert_int_equal(ID3DXMesh_GetNumFaces(teapot), 2256);
    void *vertices;
    D3DXVECTOR3 least, greatest;
    assert_ok(ID3DXMesh_LockVertexBuffer(teapot, D3DLOCK_READONLY, &vertices));
    assert_ok(D3DXComputeBoundingBox(vertices, 1178, 24, &least, &greatest));
    ID3DXMesh_UnlockVertexBuffer(teapot);
    assert_near(greatest.y - least.y, 3.15 / 2, 1e-5);
    assert_near(greatest.z, 1, 1e-5);
    assert_true(greatest.x > 1.65f && least.x > -1.55f);

    /* The body holds about 3; inside out, the sum would be negative. */
    check_clockwise_from_outside(teapot, 3.2, 0.1);
}

TEST(a_shape_that_cannot_be_made_is_refused_with_the_reason)
{
    ID3DXMesh *mesh = NULL;
    assert_int_equal(D3DXCreateBox(device, 1, NAN, 1, &mesh, NULL), D3DERR_INVALIDCALL);
    assert_int_equal(D3DXCreateSphere(device, 1, 1, 8, &mesh, NULL), D3DERR_INVALIDCALL);
    assert_int_equal(D3DXCreateTorus(device, 1, 2, 65536, 65536, &mesh, NULL), D3DERR_INVALIDCALL);
    assert_int_equal(D3DXCreateTeapot(NULL, &mesh, NULL), D3DERR_INVALIDCALL);
    assert_int_equal(ID3DXMesh_DrawSubset(mesh, 0), D3DERR_INVALIDCALL);
    assert_logged("shape-size");
    assert_logged("shape-too-fine");
}

TEST(sorting_makes_a_subset_one_draw_and_keeps_every_face)
{
    IDirect3DDevice9 *recorder = recorder_create(WIDTH, HEIGHT, D3DFMT_UNKNOWN);
    IDirect3DDevice9_BeginScene(recorder);
    ID3DXMesh *box, *sorted;
    DWORD *attributes, adjacency[36], expected_adjacency[36], face_remap[12];
    assert_ok(D3DXCreateBox(recorder, 1, 2, 3, &box, NULL));
    assert_ok(ID3DXMesh_LockAttributeBuffer(box, 0, &attributes));
    for (DWORD face = 0; face < 12; face++)
        attributes[face] = face % 3;
    assert_ok(ID3DXMesh_UnlockAttributeBuffer(box));
    assert_ok(ID3DXMesh_DrawSubset(box, 1));
    assert_int_equal(recorded_draw_count(recorder), 4);

    ID3DXBuffer *vertex_remap;
    assert_ok(ID3DXMesh_GenerateAdjacency(box, 0, adjacency));
    assert_ok(
        ID3DXMesh_Optimize(box, D3DXMESHOPT_VERTEXCACHE, adjacency, adjacency, face_remap, &vertex_remap, &sorted));
    assert_ok(ID3DXMesh_DrawSubset(sorted, 1));
    assert_ok(ID3DXMesh_DrawSubset(sorted, 7));
    assert_int_equal(recorded_draw_count(recorder), 5);
    assert_ok(ID3DXMesh_GenerateAdjacency(sorted, 0, expected_adjacency));
    assert_memory_equal(adjacency, expected_adjacency, sizeof adjacency);

    MeshArrays before, after;
    assert_ok(mesh_read(box, &before));
    assert_ok(mesh_read(sorted, &after));
    const DWORD *old_vertices = ID3DXBuffer_GetBufferPointer(vertex_remap);
    for (size_t corner = 0; corner < 36; corner++) {
        const size_t old = before.indices[3 * (size_t)face_remap[corner / 3] + corner % 3], new = after.indices[corner];
        assert_int_equal(face_remap[corner / 3] % 3, corner / 12);
        assert_int_equal(old_vertices[new], old);
        assert_memory_equal(after.vertices + 24 * new, before.vertices + 24 * old, 24);
    }
    mesh_arrays_free(&before);
    mesh_arrays_free(&after);
    ID3DXBuffer_Release(vertex_remap);
    ID3DXMesh_Release(sorted);
    ID3DXMesh_Release(box);
    assert_int_equal(IDirect3DDevice9_Release(recorder), 0);
}

TEST(adjacency_reaches_across_a_gap_only_within_epsilon)
{
    const Vec3 vertices[] = {{0, 0, 0}, {0, 1, 0}, {1, 0, 0}, {9, 9, 9}, {1.004f, 0, 0}, {0, 1, -0.004f}, {1, 1, 0}};
    ID3DXMesh *mesh;
    DWORD adjacency[6];
    assert_ok(D3DXCreateMeshFVF(2, 7, D3DXMESH_MANAGED, D3DFVF_XYZ, device, &mesh));
    assert_ok(mesh_write(mesh, vertices, (const uint32_t[]){0, 1, 2, 4, 5, 6}));
    assert_ok(ID3DXMesh_GenerateAdjacency(mesh, 0.003f, adjacency));
    assert_int_equal(adjacency[1], MESH_NONE);
    assert_ok(ID3DXMesh_GenerateAdjacency(mesh, 0.005f, adjacency));
    assert_memory_equal(adjacency, ((const DWORD[]){MESH_NONE, 1, MESH_NONE, 0, MESH_NONE, MESH_NONE}),
                        sizeof adjacency);

    assert_ok(ID3DXMesh_OptimizeInplace(mesh, D3DXMESHOPT_COMPACT, NULL, NULL, NULL, NULL));
    assert_int_equal(ID3DXMesh_GetNumVertices(mesh), 6);
    assert_ok(mesh_write(mesh, vertices, (const uint32_t[]){0, 1, 2, 4, 5, 6}));
    assert_int_equal(ID3DXMesh_GenerateAdjacency(mesh, 0, adjacency), D3DXERR_INVALIDMESH);
    assert_logged("index-past-vertices");
    assert_contains(logged(), "has the index 6");
    ID3DXMesh_Release(mesh);
}

TEST(a_ray_picks_the_nearest_face)
{
    ID3DXMesh *box;
    ID3DXBuffer *hits;
    BOOL hit;
    DWORD face, count;
    float distance;
    const D3DXVECTOR3 origin = {0.1f, 0.3f, -10}, direction = {0, 0, 2};
    assert_ok(D3DXCreateBox(device, 2, 2, 4, &box, NULL));
    assert_ok(D3DXIntersect(box, &origin, &direction, &hit, &face, NULL, NULL, &distance, &hits, &count));
    assert_true(hit);
    assert_int_equal(face, 10);
    assert_near(distance, 4, 1e-6);
    assert_int_equal(count, 2);
    assert_int_equal(ID3DXBuffer_GetBufferSize(hits), 2 * sizeof(D3DXINTERSECTINFO));
    assert_ok(D3DXIntersectSubset(box, 1, &origin, &direction, &hit, NULL, NULL, NULL, NULL, NULL, NULL));
    assert_false(hit);
    ID3DXBuffer_Release(hits);
    ID3DXMesh_Release(box);
}

/* Two clockwise triangles that fill the screen. The mesh lists its materials in the other order than the file does. */
static const char two_materials[] =
    "xof 0303txt 0032\n"
    "Material Red { 1;0;0;0.5;; 8; 1;1;1;; 0;0;0;; }\n"
    "Material Pictured { 1;1;1;1;; 0; 0;0;0;; 0;0;0;; TextureFilename { \"Green.PNG\"; } }\n"
    "Mesh { 4; -1;-1;0.5;, -1;1;0.5;, 1;1;0.5;, 1;-1;0.5;; 2; 3;0,1,2;, 3;2,3,0;;\n"
    "  MeshTextureCoords { 4; 0;1;, 0;0;, 1;0;, 1;1;; }\n"
    "  MeshMaterialList { 2; 2; 1, 0;; { Pictured } { Red } } }\n";

TEST(an_x_file_loads_with_its_own_numbers_and_materials)
{
    shell_expect(0, "mkdir Media");
    shell_write("Media/Qu\u00e4d.X", two_materials);
    ID3DXMesh *mesh;
    ID3DXBuffer *buffer, *adjacency;
    DWORD count;
    assert_ok(D3DXLoadMeshFromXW(L"media\\qu\u00e4d.x", D3DXMESH_SYSTEMMEM, device, &adjacency, &buffer, NULL, &count,
                                 &mesh));
    assert_int_equal(count, 2);
    assert_int_equal(ID3DXMesh_GetFVF(mesh), D3DFVF_XYZ | D3DFVF_TEX1);
    assert_int_equal(ID3DXMesh_GetNumVertices(mesh), 4);
    assert_int_equal(ID3DXBuffer_GetBufferSize(adjacency), 6 * sizeof(DWORD));
    const D3DXMATERIAL *materials = ID3DXBuffer_GetBufferPointer(buffer);
    assert_string_equal(materials[0].pTextureFilename, "Green.PNG");
    assert_null(materials[1].pTextureFilename);
    assert_memory_equal(&materials[1].MatD3D.Diffuse, (&(D3DCOLORVALUE){1, 0, 0, 0.5f}), sizeof(D3DCOLORVALUE));
    assert_near(materials[1].MatD3D.Power, 8, 0);

    MeshArrays arrays;
    assert_ok(mesh_read(mesh, &arrays));
    assert_memory_equal(arrays.vertices + 20 * (size_t)arrays.indices[3], ((const float[]){-1, -1, 0.5f, 0, 1}), 20);
    mesh_arrays_free(&arrays);
    ID3DXBuffer_Release(buffer);
    ID3DXBuffer_Release(adjacency);
    ID3DXMesh_Release(mesh);
}

TEST(a_model_draws_each_subset_with_its_material_and_texture)
{
    Problem problem;
    shell_write("quad.x", two_materials);
    assert_true(image_write_png("green.png", &(Image){3, 1, (Argb[]){0xFF00FF00, 0xFF00FF00, 0xFF00FF00}}, &problem));
    Model *model = model_load("quad.x", NULL, &problem);
    ModelMesh *quad = model_mesh_create(device, model);
    model_destroy(model);
    IDirect3DDevice9_SetRenderState(device, D3DRS_AMBIENT, WHITE);
    for (DWORD i = 0; i < quad->subset_count; i++) {
        IDirect3DDevice9_SetMaterial(device, &quad->materials[i]);
        IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)quad->textures[i]);
        assert_ok(ID3DXMesh_DrawSubset(quad->mesh, i));
    }
    model_mesh_destroy(quad);
    const Image *picture = read_back_buffer();
    assert_int_equal(*image_at(picture, 10, 10), 0xFFFF0000);
    assert_int_equal(*image_at(picture, WIDTH - 10, HEIGHT - 10), 0xFF00FF00);
}

TEST(a_missing_mesh_says_where_it_was_sought)
{
    ID3DXMesh *mesh;
    assert_int_equal(D3DXLoadMeshFromX("art\\%s.x", 0, device, NULL, NULL, NULL, NULL, &mesh), D3DXERR_INVALIDDATA);
    assert_logged("file-missing");
    assert_contains(logged(), "\"art\\%s.x\" from the folder /");
    assert_int_equal(D3DXLoadMeshFromXInMemory(two_materials, 200, 0, device, NULL, NULL, NULL, NULL, &mesh),
                     D3DXERR_INVALIDDATA);
    assert_contains(logged(), "cut off");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DEVICE_TEST(shapes_are_clockwise_and_hold_the_volumes_of_the_formulas),
        DEVICE_TEST(the_teapot_has_the_size_of_d3dxs_with_its_spout_towards_x),
        DEVICE_TEST(a_shape_that_cannot_be_made_is_refused_with_the_reason),
        DEVICE_TEST(sorting_makes_a_subset_one_draw_and_keeps_every_face),
        DEVICE_TEST(adjacency_reaches_across_a_gap_only_within_epsilon),
        DEVICE_TEST(a_ray_picks_the_nearest_face),
        DEVICE_TEST(an_x_file_loads_with_its_own_numbers_and_materials),
        DEVICE_TEST(a_model_draws_each_subset_with_its_material_and_texture),
        DEVICE_TEST(a_missing_mesh_says_where_it_was_sought),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
