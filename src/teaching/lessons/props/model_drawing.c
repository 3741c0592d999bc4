/* model_drawing.c: a file's materials as fixed-function states, and the painter's algorithm for what is see-through. */
#include "lessons/props/model_drawing.h"

#include <stdlib.h>

#include "lessons/props/notes.h"

enum { KEY_COUNT = 1 << 16 };

/* A run of triangles may transform all of its subset's vertices, so runs times triangles is the work to limit. */
enum { MOST_RUNS = 1000, MOST_RUN_WORK = 2 * 1000 * 1000 };

static void bind_texture(Studio *studio, DWORD stage, IDirect3DTexture9 *texture, const LessonSubset *subset)
{
    IDirect3DDevice9 *device = studio->device;
    IDirect3DDevice9_SetTexture(device, stage, (IDirect3DBaseTexture9 *)texture);
    IDirect3DDevice9_SetSamplerState(device, stage, D3DSAMP_MINFILTER, D3DTEXF_LINEAR);
    IDirect3DDevice9_SetSamplerState(device, stage, D3DSAMP_MIPFILTER, D3DTEXF_LINEAR);
    IDirect3DDevice9_SetSamplerState(device, stage, D3DSAMP_MAGFILTER, subset->blocky ? D3DTEXF_POINT : D3DTEXF_LINEAR);
    IDirect3DDevice9_SetSamplerState(device, stage, D3DSAMP_ADDRESSU, subset->address[0]);
    IDirect3DDevice9_SetSamplerState(device, stage, D3DSAMP_ADDRESSV, subset->address[1]);
}

/* Stage 0 is  lit colour x texture,  and stage 1 adds  glow x glow texture.  A stage that reads a texture which is not
 * bound would end the cascade, so neither does. */
static void set_stages(Studio *studio, const LessonSubset *subset)
{
    IDirect3DDevice9 *device = studio->device;
    const bool glows = (subset->glow & 0xFFFFFF) != 0, has_alpha = subset->least_alpha > 0;
    bind_texture(studio, 0, subset->texture, subset);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_COLOROP,
                                          glows && !subset->texture ? D3DTOP_SELECTARG2 : D3DTOP_MODULATE);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_ALPHAOP, has_alpha ? D3DTOP_MODULATE : D3DTOP_SELECTARG1);
    IDirect3DDevice9_SetTextureStageState(device, 1, D3DTSS_COLOROP,
                                          !glows                 ? D3DTOP_DISABLE
                                          : subset->glow_texture ? D3DTOP_MULTIPLYADD
                                                                 : D3DTOP_ADD);
    IDirect3DDevice9_SetTexture(device, 1, NULL);
    if (!glows)
        return;
    bind_texture(studio, 1, subset->glow_texture, subset);
    IDirect3DDevice9_SetRenderState(device, D3DRS_TEXTUREFACTOR, subset->glow);
    IDirect3DDevice9_SetTextureStageState(device, 1, D3DTSS_TEXCOORDINDEX, 0);
    IDirect3DDevice9_SetTextureStageState(device, 1, D3DTSS_COLORARG1, D3DTA_TFACTOR);
    IDirect3DDevice9_SetTextureStageState(device, 1, D3DTSS_COLORARG2,
                                          subset->glow_texture ? D3DTA_TEXTURE : D3DTA_CURRENT);
    IDirect3DDevice9_SetTextureStageState(device, 1, D3DTSS_ALPHAOP, D3DTOP_SELECTARG2);
}

/* Glass hides nothing, so it writes no depth. What has its alpha from a texture is mostly solid, and does. */
static void set_states(Studio *studio, const LessonSubset *subset)
{
    IDirect3DDevice9 *device = studio->device;
    IDirect3DDevice9_SetMaterial(device, &subset->material);
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, !subset->unlit);
    IDirect3DDevice9_SetRenderState(device, D3DRS_SPECULARENABLE, !subset->unlit);
    IDirect3DDevice9_SetRenderState(device, D3DRS_COLORVERTEX, subset->vertex_colors);
    IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE,
                                    D3DCULL_NONE); /* Many models are open, or wound both ways. */
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHATESTENABLE, subset->least_alpha > 0);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHAFUNC, subset->least_alpha > 0 ? D3DCMP_GREATER : D3DCMP_ALWAYS);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHAREF, subset->least_alpha > 0 ? subset->least_alpha - 1 : 0);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHABLENDENABLE, subset->blended);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ZWRITEENABLE, !subset->blended || subset->material.Diffuse.a >= 1);
    set_stages(studio, subset);
}

static void restore_states(Studio *studio)
{
    set_states(studio, &(LessonSubset){.address = {D3DTADDRESS_WRAP, D3DTADDRESS_WRAP}});
    studio_paint(studio, OWN_COLORS);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_SPECULARENABLE, FALSE);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_CULLMODE, D3DCULL_CCW);
}

static void use_vertices(Studio *studio, IDirect3DVertexBuffer9 *vertices)
{
    D3DVERTEXBUFFER_DESC description;
    IDirect3DVertexBuffer9_GetDesc(vertices, &description);
    IDirect3DDevice9_SetFVF(studio->device, description.FVF);
    IDirect3DDevice9_SetStreamSource(studio->device, 0, vertices, 0, D3DXGetFVFVertexSize(description.FVF));
}

/* A few points are drawn large, to be seen; a cloud's are small, to show its shape. */
static void draw_subset(Studio *studio, const LessonModel *model, DWORD number)
{
    const LessonSubset *subset = &model->subsets[number];
    set_states(studio, subset);
    if (subset->type == D3DPT_TRIANGLELIST) {
        ID3DXMesh_DrawSubset(model->mesh, number);
        return;
    }
    const float size = fmaxf(2, roundf((float)studio->input->height / (subset->count < 1000 ? 120.0f : 300.0f)));
    const DWORD former_size = studio_swap_state(studio, D3DRS_POINTSIZE, float_bits(size));
    use_vertices(studio, model->loose_vertices);
    IDirect3DDevice9_DrawPrimitive(studio->device, subset->type, subset->first_vertex, subset->count);
    studio_swap_state(studio, D3DRS_POINTSIZE, former_size);
}

bool draw_solid_subsets(Studio *studio, const LessonModel *model)
{
    bool any = false;
    for (DWORD i = 0; i < model->subset_count; i++) {
        if (!model->subsets[i].blended) {
            draw_subset(studio, model, i);
            any = true;
        }
    }
    restore_states(studio);
    return any;
}

/* The blended triangles, by number, and what they are next to be sorted by. */
typedef struct Sorting {
    DWORD *order, *spare, *keys;
    DWORD *starts; /* of each key's triangles in the sorted order */
    DWORD count;
} Sorting;

/* A counting sort by one digit of the keys, in base KEY_COUNT. It keeps the order of those whose digits are equal. */
static void sort(Sorting *sorting, DWORD place_value)
{
    DWORD *const starts = sorting->starts, *const sorted = sorting->spare;
    for (DWORD key = 0; key <= KEY_COUNT; key++)
        starts[key] = 0;
    for (DWORD i = 0; i < sorting->count; i++)
        starts[sorting->keys[i] / place_value % KEY_COUNT + 1]++;
    for (DWORD key = 1; key <= KEY_COUNT; key++)
        starts[key] += starts[key - 1];
    for (DWORD i = 0; i < sorting->count; i++)
        sorted[starts[sorting->keys[sorting->order[i]] / place_value % KEY_COUNT]++] = sorting->order[i];
    sorting->spare = sorting->order;
    sorting->order = sorted;
}

/* Keys rise from the far side of the model's bounding sphere to the near side. */
static void sort_far_to_near(Studio *studio, const LessonModel *model, Sorting *sorting)
{
    const D3DXMATRIX view = studio_transform(studio, D3DTS_VIEW);
    D3DXMATRIX m = studio_transform(studio, D3DTS_WORLD);
    D3DXMatrixMultiply(&m, &m, &view);
    const D3DXVECTOR3 away = xyz_unit(xyz(m._13, m._23, m._33)), middle = xyz_lerp(model->min, model->max, 0.5f);
    const float diameter = xyz_length(xyz_sub(model->max, model->min));
    for (DWORD i = 0; i < sorting->count; i++) {
        const D3DXVECTOR3 offset = xyz_sub(model->blended[i].centre, middle);
        sorting->keys[i] = (DWORD)(saturate(0.5f - D3DXVec3Dot(&offset, &away) / diameter) * (KEY_COUNT - 1));
        sorting->order[i] = i;
    }
    sort(sorting, 1);
}

/* Whole subsets go from far to near, by their mean key and then their number. Each keeps its triangles' order. */
static void group_by_subset(const LessonModel *model, Sorting *sorting)
{
    for (DWORD first = 0, end = 0; first < sorting->count; first = end) {
        double sum = 0;
        for (; end < sorting->count && model->blended[end].subset == model->blended[first].subset; end++)
            sum += sorting->keys[end];
        for (DWORD i = first; i < end; i++)
            sorting->keys[i] = (DWORD)(sum / (end - first)) * KEY_COUNT + model->blended[i].subset % KEY_COUNT;
    }
    sort(sorting, 1);
    sort(sorting, KEY_COUNT);
}

/* Where the run of one subset's triangles that starts at `first` ends. */
static DWORD end_of_run(const LessonModel *model, const Sorting *sorting, DWORD first)
{
    DWORD end = first + 1;
    while (end < sorting->count &&
           model->blended[sorting->order[end]].subset == model->blended[sorting->order[first]].subset)
        end++;
    return end;
}

static bool has_too_many_runs(const LessonModel *model, const Sorting *sorting)
{
    DWORD runs = 0;
    for (DWORD first = 0; first < sorting->count; first = end_of_run(model, sorting, first))
        runs++;
    return runs > 1 && (runs > MOST_RUNS || runs > MOST_RUN_WORK / sorting->count);
}

static void draw_in_order(Studio *studio, const LessonModel *model, const Sorting *sorting)
{
    DWORD *indices;
    IDirect3DVertexBuffer9 *vertices;
    if (FAILED(IDirect3DIndexBuffer9_Lock(model->blended_indices, 0, 0, (void **)&indices, D3DLOCK_DISCARD)))
        return;
    for (DWORD i = 0; i < 3 * sorting->count; i++)
        indices[i] = model->blended[sorting->order[i / 3]].corners[i % 3];
    IDirect3DIndexBuffer9_Unlock(model->blended_indices);
    IDirect3DDevice9_SetIndices(studio->device, model->blended_indices);
    ID3DXMesh_GetVertexBuffer(model->mesh, &vertices);
    use_vertices(studio, vertices);
    IDirect3DVertexBuffer9_Release(vertices);

    for (DWORD first = 0, end; first < sorting->count; first = end) {
        end = end_of_run(model, sorting, first);
        set_states(studio, &model->subsets[model->blended[sorting->order[first]].subset]);
        IDirect3DDevice9_DrawIndexedPrimitive(studio->device, D3DPT_TRIANGLELIST, 0, 0,
                                              ID3DXMesh_GetNumVertices(model->mesh), 3 * first, end - first);
    }
}

static void draw_blended_triangles(Studio *studio, const LessonModel *model)
{
    const size_t count = model->blended_count;
    DWORD *memory = calloc(3 * count + KEY_COUNT + 1, sizeof *memory);
    if (!memory) {
        note_notice(studio, "Out of memory for the model's see-through parts. Close other programs.");
        return;
    }
    Sorting sorting = {memory, memory + count, memory + 2 * count, memory + 3 * count, model->blended_count};
    sort_far_to_near(studio, model, &sorting);
    if (has_too_many_runs(model, &sorting))
        group_by_subset(model, &sorting);
    draw_in_order(studio, model, &sorting);
    free(memory);
}

void draw_blended_subsets(Studio *studio, const LessonModel *model)
{
    if (model->blended_count > 0)
        draw_blended_triangles(studio, model);
    for (DWORD i = 0; i < model->subset_count; i++)
        if (model->subsets[i].blended && model->subsets[i].type != D3DPT_TRIANGLELIST)
            draw_subset(studio, model, i);
    restore_states(studio);
}
