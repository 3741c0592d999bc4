/* com.c: QueryInterface, AddRef, Release and the hidden second count. */
#include "common/com.h"

#include <string.h>

#include "common/com_table.h"

COM_TABLE(IUnknown);

static IUnknown *counted_object(IUnknown *object)
{
    return object && object->container ? object->container : object;
}

static void destroy_if_unused(IUnknown *object)
{
    if (object->references == 0 && object->holds == 0)
        object->destroy(object);
}

void com_init(IUnknown *object, const ComKind *kind, IUnknown *parent, void (*destroy)(IUnknown *object))
{
    *object = (IUnknown){.lpVtbl = kind->table, .kind = kind, .parent = parent, .destroy = destroy};
    IUnknown_AddRef(object);
}

HRESULT IUnknown_QueryInterface(IUnknown *self, REFIID id, void **object)
{
    if (!self || !id || !object)
        return E_POINTER;
    for (const IID *const *known = self->kind->ids; *known; known++)
        if (memcmp(*known, id, sizeof *id) == 0) {
            IUnknown_AddRef(self);
            *object = self; /* A table starts with its ancestors' tables, so one pointer serves for them all. */
            return S_OK;
        }
    *object = NULL;
    return E_NOINTERFACE;
}

ULONG IUnknown_AddRef(IUnknown *self)
{
    IUnknown *object = counted_object(self);
    if (!object)
        return 0;
    if (object->references == 0)
        IUnknown_AddRef(object->parent);
    return ++object->references;
}

ULONG IUnknown_Release(IUnknown *self)
{
    IUnknown *object = counted_object(self);
    if (!object || object->references == 0)
        return 0;
    if (--object->references > 0)
        return object->references;

    IUnknown *parent = object->parent; /* It outlives the object, whose destructor may need it. */
    destroy_if_unused(object);
    IUnknown_Release(parent);
    return 0;
}

void com_hold(IUnknown *object)
{
    if (object)
        counted_object(object)->holds++;
}

void com_drop(IUnknown *object)
{
    if (!object)
        return;
    object = counted_object(object);
    object->holds--;
    destroy_if_unused(object);
}
