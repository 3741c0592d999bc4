/* model_mesh.c: from a Model to an ID3DXMesh, for D3DXLoadMeshFromX and for Southpaw's own viewer. */
#include "d3dx/model_mesh.h"

#include "base/log.h"
#include "base/memory.h"
#include "common/misuse.h"
#include "d3dx/asset.h"
#include "d3dx/mesh/mesh.h"
#include "d3dx/texture/texture.h"

enum { MODEL_FVF = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE | D3DFVF_TEX1 };

static HRESULT create_mesh(IDirect3DDevice9 *device, const Model *model, bool with_normals, DWORD options,
                           ID3DXBuffer **adjacency, ID3DXMesh **mesh)
{
    const DWORD fvf = D3DFVF_XYZ | (with_normals ? D3DFVF_NORMAL : 0) | (model->has_colors ? D3DFVF_DIFFUSE : 0) |
                      (model->has_uvs ? D3DFVF_TEX1 : 0);
    if (model->vertex_count > MESH_SHORT_INDEX_VERTICES)
        options |= D3DXMESH_32BIT;
    HRESULT result = D3DXCreateMeshFVF(model->triangle_count, model->vertex_count, options, fvf, device, mesh);
    if (FAILED(result))
        return result;

    for (DWORD subset = 0; subset < model->subset_count && model->subsets[subset].shape == MODEL_TRIANGLES; subset++)
        for (DWORD i = 0; i < model->subsets[subset].count; i++)
            (*mesh)->attributes[model->subsets[subset].first_corner / 3 + i] = subset;
    void *vertices = memory_allocate(model->vertex_count, (*mesh)->stride);
    mesh_convert_vertices(model->vertices, MODEL_FVF, vertices, fvf, model->vertex_count);
    result = mesh_finish(mesh, vertices, model->indices, adjacency);
    free(vertices);
    return result;
}

static D3DMATERIAL9 convert_material(const ModelMaterial *material)
{
    const float *d = material->diffuse, *s = material->specular, *e = material->emissive;
    return (D3DMATERIAL9){.Diffuse = {d[0], d[1], d[2], d[3]},
                          .Ambient = {0, 0, 0, 1},
                          .Specular = {s[0], s[1], s[2], 1},
                          .Emissive = {e[0], e[1], e[2], 1},
                          .Power = material->power};
}

static IDirect3DTexture9 *share(IDirect3DTexture9 *const *textures, int number)
{
    if (number == MODEL_NO_TEXTURE)
        return NULL;
    IDirect3DTexture9_AddRef(textures[number]);
    return textures[number];
}

/* Subsets that use one picture share one texture. */
static HRESULT create_textures(IDirect3DDevice9 *device, const Model *model, ModelMesh *made)
{
    IDirect3DTexture9 **textures = memory_allocate(model->texture_count, sizeof *textures);
    HRESULT result = D3D_OK;
    for (uint32_t i = 0; i < model->texture_count && SUCCEEDED(result); i++)
        result = texture_from_image(device, &model->textures[i], &textures[i]);
    for (uint32_t i = 0; i < model->subset_count && SUCCEEDED(result); i++) {
        made->textures[i] = share(textures, model->subsets[i].material.texture);
        made->glow_textures[i] = share(textures, model->subsets[i].material.glow_texture);
    }
    for (uint32_t i = 0; i < model->texture_count; i++)
        object_release(textures[i]);
    free(textures);
    return result;
}

static HRESULT create_loose_vertices(IDirect3DDevice9 *device, const Model *model, IDirect3DVertexBuffer9 **buffer)
{
    const UINT size = model->loose_vertex_count * (UINT)sizeof(ModelVertex);
    void *bytes;
    HRESULT result = IDirect3DDevice9_CreateVertexBuffer(device, size, 0, MODEL_FVF, D3DPOOL_MANAGED, buffer, NULL);
    if (FAILED(result) || FAILED(result = IDirect3DVertexBuffer9_Lock(*buffer, 0, 0, &bytes, 0)))
        return result;
    memcpy(bytes, model->loose_vertices, size);
    return IDirect3DVertexBuffer9_Unlock(*buffer);
}

ModelMesh *model_mesh_create(IDirect3DDevice9 *device, const Model *model)
{
    ModelMesh *made = memory_allocate(1, sizeof *made);
    made->subset_count = model->subset_count;
    made->materials = memory_allocate(model->subset_count, sizeof *made->materials);
    made->textures = memory_allocate(model->subset_count, sizeof *made->textures);
    made->glow_textures = memory_allocate(model->subset_count, sizeof *made->glow_textures);
    for (uint32_t i = 0; i < model->subset_count; i++) {
        made->materials[i] = convert_material(&model->subsets[i].material);
        made->materials[i].Ambient = made->materials[i].Diffuse;
    }
    if ((model->triangle_count == 0 ||
         SUCCEEDED(create_mesh(device, model, true, D3DXMESH_MANAGED, NULL, &made->mesh))) &&
        (model->loose_vertex_count == 0 || SUCCEEDED(create_loose_vertices(device, model, &made->loose_vertices))) &&
        SUCCEEDED(create_textures(device, model, made)))
        return made;
    model_mesh_destroy(made);
    return NULL;
}

void model_mesh_destroy(ModelMesh *model_mesh)
{
    if (!model_mesh)
        return;
    for (DWORD i = 0; i < model_mesh->subset_count; i++) {
        object_release(model_mesh->textures[i]);
        object_release(model_mesh->glow_textures[i]);
    }
    object_release(model_mesh->loose_vertices);
    free(model_mesh->glow_textures);
    object_release(model_mesh->mesh);
    free(model_mesh->textures);
    free(model_mesh->materials);
    free(model_mesh);
}

/* The D3DXMATERIALs, and after them the names that they point to. */
static ID3DXBuffer *create_material_buffer(const Model *model)
{
    size_t size = model->subset_count * sizeof(D3DXMATERIAL);
    for (uint32_t i = 0; i < model->subset_count; i++)
        if (model->subsets[i].material.texture_name)
            size += strlen(model->subsets[i].material.texture_name) + 1;

    ID3DXBuffer *buffer = object_create_buffer(NULL, size);
    D3DXMATERIAL *materials = ID3DXBuffer_GetBufferPointer(buffer);
    char *names = (char *)(materials + model->subset_count);
    for (uint32_t i = 0; i < model->subset_count; i++) {
        const ModelMaterial *material = &model->subsets[i].material;
        materials[i].MatD3D = convert_material(material);
        if (material->texture_name) {
            materials[i].pTextureFilename = memcpy(names, material->texture_name, strlen(material->texture_name) + 1);
            names += strlen(names) + 1;
        }
    }
    return buffer;
}

/* D3DX goes by a file's contents, so one with any other extension is taken for a .x file. */
static Model *load_model(const char *filename, const void *bytes, size_t size)
{
    Text name = {0};
    text_printf(&name, model_has_known_extension(filename) ? "%s" : "%s.x", filename);
    Problem problem;
    Model *model = model_load_bytes(name.bytes, bytes, size, &(ModelOptions){.as_stored = true}, &problem);
    text_free(&name);
    if (!model)
        asset_refuse(&problem);
    for (uint32_t i = 0; model && i < model->warning_count; i++)
        log_line("%s", model->warnings[i]);
    return model;
}

/* Destroys the model, which may be NULL. */
static HRESULT hand_over(Model *model, DWORD options, IDirect3DDevice9 *device, ID3DXBuffer **adjacency,
                         ID3DXBuffer **materials, ID3DXBuffer **effects, DWORD *material_count, ID3DXMesh **mesh)
{
    if (!model)
        return D3DXERR_INVALIDDATA;
    const HRESULT result = create_mesh(device, model, model->has_normals, options, adjacency, mesh);
    if (SUCCEEDED(result) && materials)
        *materials = create_material_buffer(model);
    if (SUCCEEDED(result) && effects)
        *effects = object_create_buffer(NULL, 0);
    if (SUCCEEDED(result) && material_count)
        *material_count = model->subset_count;
    model_destroy(model);
    return result;
}

HRESULT D3DXLoadMeshFromXInMemory(const void *bytes, DWORD size, DWORD options, IDirect3DDevice9 *device,
                                  ID3DXBuffer **adjacency, ID3DXBuffer **materials, ID3DXBuffer **effects,
                                  DWORD *material_count, ID3DXMesh **mesh)
{
    REQUIRE_POINTERS(bytes);
    return hand_over(load_model("memory.x", bytes, size), options, device, adjacency, materials, effects,
                     material_count, mesh);
}

HRESULT D3DXLoadMeshFromXA(D3DXLoadMeshFromX_PARAMETERS(CHAR))
{
    Text file = {0};
    char *found = NULL;
    const HRESULT read = asset_read(path, MODEL_MAX_FILE_BYTES, "model files", &file, &found);
    Model *model = SUCCEEDED(read) ? load_model(found, file.bytes, file.length) : NULL;
    text_free(&file);
    free(found);
    return FAILED(read) ? read : hand_over(model, options, device, adjacency, materials, effects, material_count, mesh);
}

HRESULT D3DXLoadMeshFromXW(D3DXLoadMeshFromX_PARAMETERS(WCHAR))
{
    RETURN_WITH_NARROW(
        path, D3DXLoadMeshFromXA(narrow, options, device, adjacency, materials, effects, material_count, mesh));
}
