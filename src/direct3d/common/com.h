/* com.h: reference counts as COM programs see them, for every Direct3D and D3DX object.
 * An object has two counts. AddRef and Release change the visible one. The library's own uses, such as a bound
 * texture, are holds, which the program never sees. The object lives while either is above zero. */
#pragma once
#include <southpaw_interface.h>

/* What the objects of one interface share. COM_TABLE(I) in com_table.h defines I_kind. */
typedef struct ComKind {
    const void *table;
    const IID *ids[5]; /* of the interface and its ancestors, and then NULL */
} ComKind;

/* The first member of every object. */
struct IUnknown {
    const void *lpVtbl;
    const ComKind *kind;
    ULONG references;
    ULONG holds;
    IUnknown *parent;    /* referenced for as long as `references` is above zero; may be NULL */
    IUnknown *container; /* if not NULL, its counts are used in place of this object's: a texture for its surfaces */
    void (*destroy)(IUnknown *object);
};

extern const ComKind IUnknown_kind;

/* Starts an object with one reference. */
void com_init(IUnknown *object, const ComKind *kind, IUnknown *parent, void (*destroy)(IUnknown *object));

/* Begins the initializer of an IUnknown that starts with no reference. */
#define COM_KIND(I) .lpVtbl = I##_kind.table, .kind = &I##_kind

/* Both accept NULL. */
void com_hold(IUnknown *object);
void com_drop(IUnknown *object);
