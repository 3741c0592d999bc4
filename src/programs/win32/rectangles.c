/* rectangles.c: arithmetic on rectangles, whose right and bottom lie just outside. */
#include "win32/layer.h"

BOOL SetRect(RECT *rectangle, int left, int top, int right, int bottom)
{
    if (rectangle)
        *rectangle = (RECT){left, top, right, bottom};
    return rectangle != NULL;
}

BOOL OffsetRect(RECT *rectangle, int dx, int dy)
{
    return rectangle &&
           SetRect(rectangle, rectangle->left + dx, rectangle->top + dy, rectangle->right + dx, rectangle->bottom + dy);
}

BOOL SetRectEmpty(RECT *rectangle)
{
    return SetRect(rectangle, 0, 0, 0, 0);
}

BOOL CopyRect(RECT *rectangle, const RECT *source)
{
    return source && SetRect(rectangle, source->left, source->top, source->right, source->bottom);
}

BOOL InflateRect(RECT *rectangle, int dx, int dy)
{
    return rectangle &&
           SetRect(rectangle, rectangle->left - dx, rectangle->top - dy, rectangle->right + dx, rectangle->bottom + dy);
}

BOOL IsRectEmpty(const RECT *rectangle)
{
    return !rectangle || rectangle->right <= rectangle->left || rectangle->bottom <= rectangle->top;
}

BOOL IntersectRect(RECT *shared, const RECT *a, const RECT *b)
{
    if (!shared || !a || !b)
        return FALSE;
    *shared = (RECT){a->left > b->left ? a->left : b->left, a->top > b->top ? a->top : b->top,
                     a->right < b->right ? a->right : b->right, a->bottom < b->bottom ? a->bottom : b->bottom};
    if (IsRectEmpty(shared))
        SetRectEmpty(shared);
    return !IsRectEmpty(shared);
}

BOOL PtInRect(const RECT *rectangle, POINT point)
{
    return rectangle && point.x >= rectangle->left && point.x < rectangle->right && point.y >= rectangle->top &&
           point.y < rectangle->bottom;
}

/* Rounds halves away from zero. -1 if there is no answer that an int can hold. */
int MulDiv(int number, int numerator, int denominator)
{
    if (denominator == 0)
        return -1;
    int64_t product = (int64_t)number * numerator, half = llabs(denominator) / 2;
    int64_t quotient = (product + (product < 0 ? -half : half)) / denominator;
    return llabs(quotient) <= INT32_MAX ? (int)quotient : -1;
}
