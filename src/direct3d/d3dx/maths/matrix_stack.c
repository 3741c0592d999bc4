/* matrix_stack.c: ID3DXMatrixStack. A Local step acts before what is on the stack, so in the child's own space. */
#include "base/array.h"
#include "common/misuse.h"
#include "d3dx/object.h"

struct ID3DXMatrixStack {
    IUnknown unknown;
    D3DXMATRIX top;
    D3DXMATRIX *pushed; /* an stb_ds array */
};

static void destroy(IUnknown *object)
{
    ID3DXMatrixStack *stack = (ID3DXMatrixStack *)object;
    arrfree(stack->pushed);
    free(stack);
}

HRESULT D3DXCreateMatrixStack(DWORD flags, ID3DXMatrixStack **stack)
{
    (void)flags;
    REQUIRE_POINTERS(stack);
    *stack = memory_allocate(1, sizeof **stack);
    com_init(&(*stack)->unknown, &ID3DXMatrixStack_kind, NULL, destroy);
    return ID3DXMatrixStack_LoadIdentity(*stack);
}

HRESULT ID3DXMatrixStack_Push(ID3DXMatrixStack *self)
{
    REQUIRE_POINTERS(self);
    arrput(self->pushed, self->top);
    return D3D_OK;
}

/* As in D3DX, the last matrix stays. */
HRESULT ID3DXMatrixStack_Pop(ID3DXMatrixStack *self)
{
    REQUIRE_POINTERS(self);
    if (arrlenu(self->pushed) > 0)
        self->top = arrpop(self->pushed);
    return D3D_OK;
}

D3DXMATRIX *ID3DXMatrixStack_GetTop(ID3DXMatrixStack *self)
{
    return IS_PRESENT(self) ? &self->top : NULL;
}

HRESULT ID3DXMatrixStack_LoadIdentity(ID3DXMatrixStack *self)
{
    REQUIRE_POINTERS(self);
    D3DXMatrixIdentity(&self->top);
    return D3D_OK;
}

HRESULT ID3DXMatrixStack_LoadMatrix(ID3DXMatrixStack *self, const D3DXMATRIX *m)
{
    REQUIRE_POINTERS(self, m);
    self->top = *m;
    return D3D_OK;
}

static HRESULT multiply_top(ID3DXMatrixStack *stack, const D3DXMATRIX *step, bool local)
{
    D3DXMatrixMultiply(&stack->top, local ? step : &stack->top, local ? &stack->top : step);
    return D3D_OK;
}

/* Defines a method and its Local twin. `step` is their matrix, which it may build in SCRATCH. */
#define DEFINE_PAIR(Name, step, ...)                                                                                   \
    HRESULT ID3DXMatrixStack_##Name(ID3DXMatrixStack *self, __VA_ARGS__)                                               \
    {                                                                                                                  \
        const D3DXMATRIX *matrix = step;                                                                               \
        REQUIRE_POINTERS(self, matrix);                                                                                \
        return multiply_top(self, matrix, false);                                                                      \
    }                                                                                                                  \
    HRESULT ID3DXMatrixStack_##Name##Local(ID3DXMatrixStack *self, __VA_ARGS__)                                        \
    {                                                                                                                  \
        const D3DXMATRIX *matrix = step;                                                                               \
        REQUIRE_POINTERS(self, matrix);                                                                                \
        return multiply_top(self, matrix, true);                                                                       \
    }
#define SCRATCH (&(D3DXMATRIX){0})

DEFINE_PAIR(MultMatrix, m, const D3DXMATRIX *m)
DEFINE_PAIR(RotateAxis, axis ? D3DXMatrixRotationAxis(SCRATCH, axis, angle) : NULL, const D3DXVECTOR3 *axis,
            FLOAT angle)
DEFINE_PAIR(RotateYawPitchRoll, D3DXMatrixRotationYawPitchRoll(SCRATCH, yaw, pitch, roll), FLOAT yaw, FLOAT pitch,
            FLOAT roll)
DEFINE_PAIR(Scale, D3DXMatrixScaling(SCRATCH, x, y, z), FLOAT x, FLOAT y, FLOAT z)
DEFINE_PAIR(Translate, D3DXMatrixTranslation(SCRATCH, x, y, z), FLOAT x, FLOAT y, FLOAT z)
