/* pictures.h: whether two pictures show the same things, though different drivers may have drawn them. */
#pragma once
#include "base/image.h"
#include "marking/finding.h"

/* For people who want the plain numbers. They do not decide. */
typedef struct PixelCounts {
    size_t all, differing; /* by more than 3 of 255 */
    int largest;           /* in any channel */
} PixelCounts;

/* The pictures must be of one size. Alpha is not seen, and so not compared. */
bool pictures_agree(const Image *given, const Image *wanted, PixelCounts *counts, Finding *finding);
