/* obj.c: Wavefront OBJ, which students type by hand. No library reads it, because those at hand drop a vertex that they
 * do not understand or take it for zero, and say nothing. It has three lists, of positions, texture coordinates and
 * normals, and each corner of a face picks from each. The first pass reads the lists and the materials, so the second
 * may use any of them. */
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "base/vector.h"
#include "model/obj/mtl.h"
#include "model/polygon.h"
#include "model/prepare.h"
#include "model/weld.h"

typedef enum List { POSITIONS, UVS, NORMALS, LIST_COUNT } List;

/* A place in each list, from 1; 0 for none. */
typedef struct Corner {
    uint32_t at[LIST_COUNT];
} Corner;

typedef struct Obj {
    Loading *loading;
    Words words;
    Vec3 *lists[LIST_COUNT];
    Vec3 *colors; /* of the positions, as far as the last that has one; red is NaN for one that has none */
    float brightest;
    MaterialName *materials;
    bool lacks_library;

    uint32_t passed[LIST_COUNT]; /* how much of each list stands above the present line */
    FileMesh *mesh;              /* the present material's */
    bool flat;
    Welder corners;    /* the distinct ones, */
    uint32_t *numbers; /* and the vertex that each has become */
    uint32_t *face;
} Obj;

static List list_named(Word keyword)
{
    return word_is(keyword, "v")    ? POSITIONS
           : word_is(keyword, "vt") ? UVS
           : word_is(keyword, "vn") ? NORMALS
                                    : LIST_COUNT;
}

/* x y z, then either a weight or a colour, which may have an alpha. */
static void read_position(Obj *obj)
{
    float n[7] = {0};
    const int count = words_numbers(&obj->words, 3, 7, n);
    if (count == 5)
        words_refuse(&obj->words, "5 numbers where x y z or x y z r g b belong");
    if (count >= 6) {
        while (arrlenu(obj->colors) < arrlenu(obj->lists[POSITIONS]))
            arrput(obj->colors, ((Vec3){NAN, 0, 0}));
        arrput(obj->colors, vec3_from(n + 3));
        obj->brightest = fmaxf(fmaxf(obj->brightest, n[3]), fmaxf(n[4], n[5]));
    }
    if (count == 7 && n[6] != 1 && n[6] != 255)
        loading_leave_out(obj->loading, "vertices' alpha");
    arrput(obj->lists[POSITIONS], count == 4 ? vec3_scale(vec3_from(n), 1 / n[3]) : vec3_from(n));
}

static void read_lists(Obj *obj)
{
    while (words_next_line(&obj->words)) {
        const Word keyword = words_next(&obj->words);
        const List list = list_named(keyword);
        if (list == POSITIONS) {
            read_position(obj);
        } else if (list != LIST_COUNT) {
            float n[3] = {0};
            words_numbers(&obj->words, list == UVS ? 1 : 3, 3, n);
            arrput(obj->lists[list], vec3_from(n));
        } else if (word_is(keyword, "mtllib") && words_line_has_more(&obj->words)) {
            obj->lacks_library |= !mtl_read(&obj->words, &obj->materials);
        }
    }
}

static uint32_t add_vertex(Obj *obj, Corner corner)
{
    const uint32_t position = corner.at[POSITIONS] - 1;
    ModelVertex vertex = {.color = CONTENTS_WHITE};
    memcpy(vertex.position, &obj->lists[POSITIONS][position], sizeof vertex.position);
    if (position < arrlenu(obj->colors) && !isnan(obj->colors[position].x)) {
        const Vec3 color = vec3_scale(obj->colors[position], obj->brightest >= 2 ? 1 / 255.0f : 1);
        vertex.color = color_pack((Color){color.x, color.y, color.z, 1});
    }
    if (corner.at[UVS]) {
        vertex.uv[0] = obj->lists[UVS][corner.at[UVS] - 1].x;
        vertex.uv[1] = 1 - obj->lists[UVS][corner.at[UVS] - 1].y;
    }
    if (corner.at[NORMALS])
        memcpy(vertex.normal, &obj->lists[NORMALS][corner.at[NORMALS] - 1], sizeof vertex.normal);
    arrput(obj->loading->contents.vertices, vertex);
    return (uint32_t)arrlenu(obj->loading->contents.vertices) - 1;
}

/* A corner of a flat face has a vertex of its own, to hold that face's normal. */
static uint32_t find_vertex(Obj *obj, Corner corner)
{
    obj->mesh->has_uvs |= corner.at[UVS] != 0;
    obj->mesh->has_normals |= corner.at[NORMALS] != 0;
    obj->mesh->has_colors |=
        corner.at[POSITIONS] <= arrlenu(obj->colors) && !isnan(obj->colors[corner.at[POSITIONS] - 1].x);
    if (obj->flat && !corner.at[NORMALS])
        return add_vertex(obj, corner);
    const uint32_t distinct = welder_add(&obj->corners, &corner);
    if (distinct == arrlenu(obj->numbers))
        arrput(obj->numbers, add_vertex(obj, corner));
    return obj->numbers[distinct];
}

/* A negative index counts back from the present line. Returns where it ends. */
static const char *read_index(const Obj *obj, List list, const char *c, uint32_t *place)
{
    const bool backwards = *c == '-';
    int64_t index = 0;
    for (c += backwards || *c == '+'; *c >= '0' && *c <= '9'; c++)
        index = LESSER(10 * index + *c - '0', INT32_MAX);
    index = backwards && index ? obj->passed[list] + 1 - index : index;
    *place = index >= 1 && index <= arrlen(obj->lists[list]) ? (uint32_t)index : 0;
    return c;
}

/* "v", "v/vt", "v//vn" or "v/vt/vn". Returns how many indices it has, or 0 after refusing. */
static int read_corner(Obj *obj, Word word, Corner *corner)
{
    const char *c = word.start;
    int given = 0;
    *corner = (Corner){0};
    for (List list = POSITIONS; list < LIST_COUNT && (list == POSITIONS || *c == '/'); list++) {
        const char *start = c + (list != POSITIONS);
        c = read_index(obj, list, start, &corner->at[list]);
        given += c > start;
        if (c > start && list != POSITIONS && !corner->at[list])
            loading_leave_out(obj->loading, "%s that faces name but the file lacks",
                              list == UVS ? "texture coordinates" : "normals");
    }
    if (c + (*c == ',') != word.start + word.length)
        return words_refuse(&obj->words, "\"%.*s\" where a corner such as 7 or 7/2/5 belongs", WORD_SHOWN(word));
    if (!corner->at[POSITIONS])
        return words_refuse(&obj->words, "the corner \"%.*s\", but the vertices are numbered from 1 to %zu",
                            WORD_SHOWN(word), arrlenu(obj->lists[POSITIONS]));
    return given;
}

/* Fills in obj->face. False if it has less than a whole face would: three corners, the last as full as the first. */
static bool read_corners(Obj *obj)
{
    array_clear(obj->face);
    int first_given = 0, given = 0;
    Corner corner;
    for (Word word; (word = words_next(&obj->words)).length > 0 && (given = read_corner(obj, word, &corner)) > 0;) {
        first_given = first_given ? first_given : given;
        arrput(obj->face, find_vertex(obj, corner));
    }
    return arrlenu(obj->face) >= 3 && given >= first_given;
}

/* OBJ has no length and no end mark, so a cut at the end of a line, or inside a last number, cannot be seen. */
static void read_face(Obj *obj)
{
    if (!read_corners(obj) && words_line_is_unended(&obj->words))
        words_refuse(&obj->words, "an unfinished face");
    if (obj->flat)
        polygon_shade_flat(&obj->loading->contents, obj->face, arrlenu(obj->face));
    polygon_add(obj->loading, obj->mesh, obj->face, arrlenu(obj->face));
}

/* A chain of lines has two corners to each; a list of points, one. */
static void read_chain(Obj *obj, size_t each)
{
    read_corners(obj);
    for (size_t i = 0; i + each <= arrlenu(obj->face); i++)
        polygon_add(obj->loading, obj->mesh, obj->face + i, each);
}

/* There is a mesh for each material, under the same number. */
static void use_material(Obj *obj)
{
    char *name = words_name(&obj->words);
    const ptrdiff_t found = shgeti(obj->materials, name);
    const bool means_none = !name[0] || word_is_among((Word){name, (int)strlen(name)}, " (null) none default ");
    if (found < 0 && !means_none && !obj->lacks_library)
        loading_leave_out(obj->loading, "material \"%s\" (no .mtl file defines it)", name);
    obj->mesh = &obj->loading->contents.meshes[found < 0 ? 0 : obj->materials[found].value];
    free(name);
}

/* To pass over a vertex that is mistyped would shift every index after it. */
static void pass_over(Obj *obj, Word keyword)
{
    const bool is_data =
        strchr("vVfF", keyword.start[0]) && keyword.length > 1 && strchr("+-.,:;0123456789", keyword.start[1]);
    if (is_data || strchr("+-.0123456789", keyword.start[0]))
        words_refuse(&obj->words, "\"%.*s\" where a keyword such as v or f, and then a space, belongs",
                     WORD_SHOWN(keyword));
    else if (word_is_among(keyword,
                           " cstype deg bmat step curv curv2 surf parm trim hole scrv sp end con vp ctech stech "))
        loading_leave_out(obj->loading, "curves and curved surfaces");
    else if (!word_is_among(keyword, " o g mg mtllib lod bevel c_interp d_interp "))
        loading_leave_out(obj->loading, "\"%.*s\" lines", WORD_SHOWN(keyword));
}

static void read_shapes(Obj *obj)
{
    while (words_next_line(&obj->words)) {
        const Word keyword = words_next(&obj->words);
        const List list = list_named(keyword);
        if (list != LIST_COUNT)
            obj->passed[list]++;
        else if (word_is(keyword, "f") || word_is(keyword, "fo"))
            read_face(obj);
        else if (word_is_among(keyword, " l p "))
            read_chain(obj, word_is(keyword, "l") ? 2 : 1);
        else if (word_is(keyword, "usemtl"))
            use_material(obj);
        else if (word_is(keyword, "s"))
            obj->flat = word_is_among(words_next(&obj->words), " off 0 ") && !obj->loading->options.as_stored;
        else
            pass_over(obj, keyword);
    }
}

/* A scanner's file has only vertices. So has one that was cut off early. */
static void take_as_points(Obj *obj)
{
    const uint32_t count = (uint32_t)arrlenu(obj->lists[POSITIONS]);
    const bool has_normals = arrlenu(obj->lists[NORMALS]) == count;
    for (uint32_t i = 1; i <= count; i++)
        arrput(obj->mesh->corners[MODEL_POINTS], find_vertex(obj, (Corner){{i, 0, has_normals ? i : 0}}));
    loading_warn(obj->loading, "%s has no faces, so its vertices are drawn as points",
                 filename_without_folder(obj->loading->filename));
}

bool obj_read(Loading *loading)
{
    Contents *contents = &loading->contents;
    prepare_text(&loading->file);
    Obj obj = {
        .loading = loading, .words = words_open(loading, &loading->file), .corners = {.key_size = sizeof(Corner)}};
    sh_new_strdup(obj.materials);
    arrput(contents->materials, contents_plain_material());
    obj.words.progress[1] = LOADING_READ / 2;
    read_lists(&obj);

    for (uint32_t i = 0; i < arrlenu(contents->materials); i++)
        arrput(contents->meshes, (FileMesh){.material = i});
    obj.mesh = contents->meshes;
    obj.words = words_open(loading, &loading->file);
    obj.words.progress[0] = LOADING_READ / 2;
    read_shapes(&obj);
    if (!contents->vertices && !loading->failed)
        take_as_points(&obj);
    for (uint32_t i = 0; i < arrlenu(contents->meshes); i++)
        if (contents->meshes[i].corners[MODEL_TRIANGLES] || contents->meshes[i].corners[MODEL_LINES] ||
            contents->meshes[i].corners[MODEL_POINTS])
            loading_place(loading, i, &affine_identity);

    for (List list = POSITIONS; list < LIST_COUNT; list++)
        arrfree(obj.lists[list]);
    arrfree(obj.colors);
    shfree(obj.materials);
    welder_free(&obj.corners);
    arrfree(obj.numbers);
    arrfree(obj.face);
    return !loading->failed;
}
