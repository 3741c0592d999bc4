/* com.h: reference counts as COM programs see them, for every Direct3D and D3DX object.
 * An object has two counts. AddRef and Release change the visible one. The library's own uses, such as a bound
 * texture, are holds, which the program never sees. The object lives while either is above zero. */
#pragma once
#include <southpaw_interface.h>

/* The first member of every object. */
struct IUnknown {
    ULONG references;
    ULONG holds;
    IUnknown *parent;    /* referenced for as long as `references` is above zero; may be NULL */
    IUnknown *container; /* if not NULL, its counts are used in place of this object's: a texture for its surfaces */
    void (*destroy)(IUnknown *object);
};

/* Starts an object with one reference. */
void com_init(IUnknown *object, IUnknown *parent, void (*destroy)(IUnknown *object));

/* Both accept NULL. */
void com_hold(IUnknown *object);
void com_drop(IUnknown *object);
