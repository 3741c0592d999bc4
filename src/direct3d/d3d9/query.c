/* query.c: occlusion and event queries. GetData runs whatever it must, so an answer is never "not yet". */
#include "d3d9/query.h"

#include "d3d9/device.h"

typedef enum QueryState { QUERY_UNUSED, QUERY_OPEN, QUERY_WAITING, QUERY_ANSWERED } QueryState;

/* One that is open or waiting is among its device's `queries`. */
struct IDirect3DQuery9 {
    IUnknown unknown;
    IDirect3DDevice9 *device;
    D3DQUERYTYPE type;
    QueryState state;
    uint32_t first_draw, end_draw; /* of the Frame, that are still to be added; an open query has no end yet */
    uint64_t fragments;
};

static bool is_listed(QueryState state)
{
    return state == QUERY_OPEN || state == QUERY_WAITING;
}

static void set_state(IDirect3DQuery9 *query, QueryState state)
{
    IDirect3DDevice9 *device = query->device;
    device->open_query_count += (state == QUERY_OPEN) - (query->state == QUERY_OPEN);
    if (is_listed(state) && !is_listed(query->state))
        arrput(device->queries, query);
    for (size_t i = arrlenu(device->queries); !is_listed(state) && is_listed(query->state) && i-- > 0;)
        if (device->queries[i] == query) {
            arrdelswap(device->queries, i);
            break;
        }
    query->state = state;
}

void queries_collect(IDirect3DDevice9 *device)
{
    for (size_t i = arrlenu(device->queries); i-- > 0;) {
        IDirect3DQuery9 *query = device->queries[i];
        const uint32_t end = query->state == QUERY_OPEN ? frame_draw_count(&device->frame) : query->end_draw;
        for (; query->first_draw < end; query->first_draw++)
            if (device->frame.draws[query->first_draw].is_counted)
                query->fragments += device->host->fragments_passed(device->host, query->first_draw);
        if (query->state == QUERY_WAITING)
            set_state(query, QUERY_ANSWERED);
    }
}

void queries_start_frame(IDirect3DDevice9 *device)
{
    for (size_t i = 0; i < arrlenu(device->queries); i++)
        device->queries[i]->first_draw = device->queries[i]->end_draw = 0;
}

static void destroy(IUnknown *object)
{
    set_state((IDirect3DQuery9 *)object, QUERY_UNUSED);
    free(object);
}

/* With a NULL `query` it only asks whether there is that type. */
HRESULT IDirect3DDevice9_CreateQuery(IDirect3DDevice9 *self, D3DQUERYTYPE type, IDirect3DQuery9 **query)
{
    REQUIRE_POINTERS(self);
    const bool supported = type == D3DQUERYTYPE_OCCLUSION || type == D3DQUERYTYPE_EVENT;
    if (!query)
        return supported ? D3D_OK : D3DERR_NOTAVAILABLE;
    *query = NULL;
    if (!supported)
        return UNSUPPORTED("query-type",
                           "Query type %u is not supported; use D3DQUERYTYPE_OCCLUSION or D3DQUERYTYPE_EVENT.", type);
    *query = memory_allocate(1, sizeof **query);
    com_init(&(*query)->unknown, &IDirect3DQuery9_kind, &self->unknown, destroy);
    (*query)->device = self;
    (*query)->type = type;
    return D3D_OK;
}

static void open_query(IDirect3DQuery9 *query)
{
    query->first_draw = frame_draw_count(&query->device->frame);
    query->fragments = 0;
    set_state(query, QUERY_OPEN);
}

HRESULT IDirect3DQuery9_Issue(IDirect3DQuery9 *self, DWORD flags)
{
    REQUIRE_POINTERS(self);
    if (!(flags & (D3DISSUE_BEGIN | D3DISSUE_END)) || (self->type == D3DQUERYTYPE_EVENT && flags & D3DISSUE_BEGIN))
        return REFUSE("query-flags",
                      "Issue takes D3DISSUE_END, and for an occlusion query D3DISSUE_BEGIN before that.");
    if (self->type == D3DQUERYTYPE_EVENT)
        return D3D_OK;
    if (flags == D3DISSUE_END && self->state != QUERY_OPEN)
        ADVISE("query-not-begun", "An occlusion query was ended without being begun, so it counts 0; call "
                                  "Issue(D3DISSUE_BEGIN) before the draws.");
    if (flags & D3DISSUE_BEGIN || self->state != QUERY_OPEN)
        open_query(self);
    if (flags & D3DISSUE_END) {
        self->end_draw = frame_draw_count(&self->device->frame);
        set_state(self, QUERY_WAITING);
    }
    return D3D_OK;
}

HRESULT IDirect3DQuery9_GetData(IDirect3DQuery9 *self, void *data, DWORD size, DWORD flags)
{
    REQUIRE_POINTERS(self);
    (void)flags;
    if (size > 0)
        REQUIRE_POINTERS(self, data);
    if (self->state == QUERY_OPEN) {
        ADVISE("query-open", "An occlusion query has no answer while it is open; call Issue(D3DISSUE_END) first.");
        return S_FALSE;
    }
    if (self->state == QUERY_WAITING) {
        HRESULT result = device_flush(self->device, NULL);
        if (FAILED(result))
            return result;
    }
    const DWORD answer = self->type == D3DQUERYTYPE_EVENT ? TRUE : (DWORD)LESSER(self->fragments, UINT32_MAX);
    if (size > 0)
        memcpy(data, &answer, LESSER(size, sizeof answer));
    return D3D_OK;
}

HRESULT IDirect3DQuery9_GetDevice(IDirect3DQuery9 *self, IDirect3DDevice9 **device)
{
    REQUIRE_POINTERS(self, device);
    *device = with_reference(self->device);
    return D3D_OK;
}

D3DQUERYTYPE IDirect3DQuery9_GetType(IDirect3DQuery9 *self)
{
    return IS_PRESENT(self) ? self->type : D3DQUERYTYPE_EVENT;
}

DWORD IDirect3DQuery9_GetDataSize(IDirect3DQuery9 *self)
{
    return IS_PRESENT(self) ? sizeof(DWORD) : 0;
}
