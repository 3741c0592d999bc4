/* normals.h: vertex normals from the faces round each vertex. */
#pragma once
#include "base/vector.h"
#include "model/model.h"

/* A face's share in each of its corners' normals is its unit normal times its angle there (Thurmer and Wuthrich, 1998),
 * so the result does not depend on how a polygon was cut into triangles. */
typedef struct FaceShare {
    Vec3 normal; /* zero if the face has no area */
    float angles[3];
} FaceShare;

FaceShare normals_face_share(const Vec3 corners[3]);

/* Gives a normal to each vertex whose normal is zero: smooth, but for creases, where the vertex is split.
 * `welded` promises that no two vertices are equal. */
void normals_fill_missing(Model *model, bool welded);
