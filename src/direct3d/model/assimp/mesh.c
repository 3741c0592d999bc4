/* mesh.c: one of assimp's meshes, as Contents. */
#include <string.h>

#include "base/array.h"
#include "model/assimp/import.h"
#include "model/weld.h"

static ModelVertex convert_vertex(const struct aiMesh *mesh, unsigned index, const struct aiVector3D *uvs)
{
    ModelVertex vertex = {.color = CONTENTS_WHITE};
    const struct aiVector3D p = mesh->mVertices[index];
    memcpy(vertex.position, (const float[]){p.x + 0.0f, p.y + 0.0f, p.z + 0.0f},
           sizeof vertex.position); /* -0 welds with 0 */
    if (mesh->mNormals)
        memcpy(vertex.normal, &mesh->mNormals[index], sizeof vertex.normal);
    if (mesh->mColors[0]) {
        const struct aiColor4D color = mesh->mColors[0][index];
        vertex.color = color_pack((Color){color.r, color.g, color.b, color.a});
    }
    if (uvs) {
        vertex.uv[0] = uvs[index].x;
        vertex.uv[1] = 1 - uvs[index].y; /* assimp's v runs up the picture */
    }
    return vertex;
}

/* assimp gives each face vertices of its own, so they are welded. Returns our number for each, for the caller to free.
 */
static uint32_t *add_vertices(Contents *contents, const struct aiMesh *mesh, const struct aiVector3D *uvs,
                              const SkinPull *pulls, const Affine *to_world)
{
    const uint32_t first = (uint32_t)arrlenu(contents->vertices);
    uint32_t *numbers = memory_allocate(mesh->mNumVertices, sizeof *numbers);
    Welder welder = {.key_size = sizeof(ModelVertex)};
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        ModelVertex vertex = convert_vertex(mesh, i, uvs);
        if (pulls)
            skin_move(&pulls[i], to_world, &vertex);
        numbers[i] = first + welder_add(&welder, &vertex);
        if (numbers[i] == arrlenu(contents->vertices))
            arrput(contents->vertices, vertex);
    }
    welder_free(&welder);
    contents->welded = true;
    return numbers;
}

uint32_t import_mesh(Loading *loading, const struct aiMesh *mesh, const SkinPull *pulls, const Affine *to_world)
{
    Contents *contents = &loading->contents;
    const uint32_t material = LESSER(mesh->mMaterialIndex, (uint32_t)arrlenu(contents->materials) - 1);
    const struct aiVector3D *uvs = mesh->mTextureCoords[contents_mapping(&contents->materials[material])->uv_set];
    if (!uvs)
        uvs = mesh->mTextureCoords[0];
    FileMesh converted = {.material = material,
                          .has_normals = mesh->mNormals != NULL,
                          .has_colors = mesh->mColors[0] != NULL,
                          .has_uvs = uvs != NULL};

    uint32_t *numbers = add_vertices(contents, mesh, uvs, pulls, to_world);
    arrsetcap(converted.corners[MODEL_TRIANGLES], 3 * (size_t)mesh->mNumFaces);
    for (const struct aiFace *face = mesh->mFaces; face && face < mesh->mFaces + mesh->mNumFaces; face++) {
        for (unsigned i = 0; i < face->mNumIndices && face->mNumIndices <= 3; i++) {
            if (face->mIndices[i] < mesh->mNumVertices)
                arrput(converted.corners[3 - face->mNumIndices], numbers[face->mIndices[i]]);
            else
                loading_refuse_malformed(loading, "an index is past the last vertex");
        }
    }
    free(numbers);
    if (mesh->mNumAnimMeshes > 0)
        loading_leave_out(loading, "morph targets");
    arrput(contents->meshes, converted);
    return (uint32_t)arrlenu(contents->meshes) - 1;
}
