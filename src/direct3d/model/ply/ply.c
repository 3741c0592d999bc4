/* ply.c: Stanford's PLY, as text or binary. A header lists the kinds of element and their properties. RPly parses that
 * and then hands over the numbers one at a time, which are gathered here into a row for each element. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "model/ply/header.h"
#include "model/polygon.h"
#include "model/prepare.h"

/* What a property means to us. The last two are lists. */
typedef enum Field {
    X,
    Y,
    Z,
    NX,
    NY,
    NZ,
    U,
    V,
    RED,
    GREEN,
    BLUE,
    ALPHA,
    FROM,
    TO,
    OTHER,
    CORNERS,
    CORNER_UVS,
    FIELD_COUNT
} Field;

typedef struct Ply Ply;

typedef struct Element {
    Ply *ply;
    void (*use_row)(Ply *ply, const struct Element *element); /* or NULL */
    p_ply_property last;
    double units[FIELD_COUNT]; /* what stands for 1; 0 for a field that it lacks */
} Element;

struct Ply {
    Loading *loading;
    PlyHeader header;
    Words words; /* follows RPly through a text, since that neither counts lines nor minds where they end */
    bool in_data, in_row;
    uint32_t vertex_count;
    bool floats_are_bytes;
    bool some_shown, some_clear; /* by the alpha of the colours */

    double values[OTHER + 1]; /* the present row */
    double *corners, *corner_uvs;
    uint32_t *face;
};

static bool refuse(Ply *ply, const char *fault)
{
    return ply->header.is_text ? words_refuse(&ply->words, "%s", fault) : loading_refuse_malformed(ply->loading, fault);
}

/* Some programs write colours of 0..255 as floats. Those that came before the first to show it were all but black. */
static void notice_byte_colors(Ply *ply)
{
    const double *v = ply->values;
    if (ply->floats_are_bytes || fmax(fmax(v[RED], v[GREEN]), v[BLUE]) < 2)
        return;
    ply->floats_are_bytes = true;
    ModelVertex *vertices = ply->loading->contents.vertices;
    for (size_t i = 0; i < arrlenu(vertices); i++)
        vertices[i].color &= 0xFF000000;
}

static Argb row_color(Ply *ply, const Element *element)
{
    double *v = ply->values;
    notice_byte_colors(ply);
    const double unit = ply->floats_are_bytes && element->units[RED] == 1 ? UINT8_MAX : 1;
    v[ALPHA] /= v[ALPHA] >= 2 ? UINT8_MAX : 1;
    ply->some_shown |= v[ALPHA] > 0;
    ply->some_clear |= v[ALPHA] < 1;
    return color_pack(
        (Color){(float)(v[RED] / unit), (float)(v[GREEN] / unit), (float)(v[BLUE] / unit), (float)v[ALPHA]});
}

static void add_vertex(Ply *ply, const Element *element)
{
    const double *v = ply->values;
    const ModelVertex vertex = {{(float)v[X], (float)v[Y], (float)v[Z]},
                                {(float)v[NX], (float)v[NY], (float)v[NZ]},
                                element->units[RED] > 0 ? row_color(ply, element) : CONTENTS_WHITE,
                                {(float)v[U], element->units[V] > 0 ? 1 - (float)v[V] : 0}};
    arrput(ply->loading->contents.vertices, vertex);
    ply->vertex_count++;
}

static bool refuse_corner(Ply *ply, double corner)
{
    char fault[96];
    snprintf(fault, sizeof fault, "the corner %g, but the %u vertices are numbered from 0", corner, ply->vertex_count);
    return refuse(ply, fault);
}

/* A face with a colour or texture coordinates of its own takes copies of its vertices. */
static void add_face(Ply *ply, const Element *element, const double *corners, size_t count)
{
    Contents *contents = &ply->loading->contents;
    const bool has_uvs = arrlenu(ply->corner_uvs) == 2 * count;
    array_clear(ply->face);
    for (size_t i = 0; i < count; i++) {
        if (!(corners[i] >= 0 && corners[i] < ply->vertex_count) || corners[i] != (uint32_t)corners[i]) {
            refuse_corner(ply, corners[i]);
            return;
        }
        arrput(ply->face, (uint32_t)corners[i]);
        if (!has_uvs && element->units[RED] == 0)
            continue;
        ModelVertex copy = contents->vertices[ply->face[i]];
        if (element->units[RED] > 0)
            copy.color = row_color(ply, element);
        if (has_uvs) {
            copy.uv[0] = (float)ply->corner_uvs[2 * i];
            copy.uv[1] = 1 - (float)ply->corner_uvs[2 * i + 1];
        }
        ply->face[i] = (uint32_t)arrlenu(contents->vertices);
        arrput(contents->vertices, copy);
    }
    polygon_add(ply->loading, contents->meshes, ply->face, count);
}

/* Every other triangle of a strip is turned round, and -1 starts another strip. */
static void add_strips(Ply *ply, const Element *element)
{
    for (size_t i = 0, length = 0; i < arrlenu(ply->corners); i++) {
        const double *c = ply->corners + i;
        length = *c < 0 ? 0 : length + 1;
        if (length >= 3)
            add_face(ply, element, (const double[]){c[length % 2 ? -2 : -1], c[length % 2 ? -1 : -2], *c}, 3);
    }
}

static void add_polygon(Ply *ply, const Element *element)
{
    add_face(ply, element, ply->corners, arrlenu(ply->corners));
}

static void add_edge(Ply *ply, const Element *element)
{
    add_face(ply, element, &ply->values[FROM], 2);
}

static bool start_row(Ply *ply)
{
    ply->in_row = true;
    memset(ply->values, 0, sizeof ply->values);
    ply->values[ALPHA] = 1;
    array_clear(ply->corners);
    array_clear(ply->corner_uvs);
    return !ply->header.is_text || words_next_line(&ply->words);
}

static void end_row(Ply *ply, const Element *element)
{
    ply->in_row = false;
    if (ply->header.is_text && words_line_has_more(&ply->words))
        refuse(ply, "more numbers than the header lists");
    else if (element->use_row)
        element->use_row(ply, element);
}

/* A list comes as its length, at place -1, and then its items. */
static int take_number(p_ply_argument argument)
{
    void *context;
    long field, length, place;
    p_ply_property property;
    ply_get_argument_user_data(argument, &context, &field);
    ply_get_argument_property(argument, &property, &length, &place);
    const Element *element = context;
    Ply *ply = element->ply;
    if (!ply->in_row && !start_row(ply))
        return false;
    if (ply->header.is_text && words_next(&ply->words).length == 0)
        return refuse(ply, "fewer numbers than the header lists");

    const double value = ply_get_argument_value(argument);
    if (field <= OTHER)
        ply->values[field] = value / element->units[field];
    else if (place >= 0 && field == CORNERS)
        arrput(ply->corners, value);
    else if (place >= 0)
        arrput(ply->corner_uvs, value);
    if (property == element->last && place + 1 >= length)
        end_row(ply, element);
    return !ply->loading->failed;
}

static void report_error(p_ply file, const char *message)
{
    void *context = NULL;
    if (!file || !ply_get_ply_user_data(file, &context, NULL))
        return;
    Ply *ply = context;
    if (ply->header.source.exhausted)
        loading_refuse_cut_off(ply->loading);
    else if (ply->header.is_text && ply->in_data && (ply->in_row || start_row(ply)))
        refuse(ply, "something that is not a number of the type that the header gives");
    else
        loading_refuse_malformed(ply->loading, message);
}

static Field field_named(const char *name, bool is_list)
{
    static const char *const names[FIELD_COUNT] = {" x ",
                                                   " y ",
                                                   " z ",
                                                   " nx normal_x ",
                                                   " ny normal_y ",
                                                   " nz normal_z ",
                                                   " u s texture_u texture_s ",
                                                   " v t texture_v texture_t ",
                                                   " red r diffuse_red ",
                                                   " green g diffuse_green ",
                                                   " blue b diffuse_blue ",
                                                   " alpha diffuse_alpha ",
                                                   " vertex1 ",
                                                   " vertex2 ",
                                                   "",
                                                   " vertex_indices vertex_index ",
                                                   " texcoord "};
    for (Field field = X; field < FIELD_COUNT; field++)
        if (field != OTHER && (field > OTHER) == is_list &&
            word_is_among((Word){name, (int)strlen(name)}, names[field]))
            return field;
    return OTHER;
}

/* Colours are fractions or bytes; only 16-bit ones use their type's whole range. */
static double unit_of(Field field, e_ply_type type)
{
    if (field < RED || field > ALPHA || type == PLY_FLOAT || type == PLY_FLOAT32 || type == PLY_DOUBLE ||
        type == PLY_FLOAT64)
        return 1;
    return type == PLY_USHORT || type == PLY_UINT16 ? UINT16_MAX : UINT8_MAX;
}

static void ask_for_properties(p_ply file, p_ply_element kind, const char *kind_name, Element *element)
{
    for (p_ply_property property = NULL; (property = ply_get_next_property(kind, property));) {
        const char *name;
        e_ply_type type, length_type, item_type;
        ply_get_property_info(property, &name, &type, &length_type, &item_type);
        if (type > PLY_LIST || (type == PLY_LIST && (length_type >= PLY_LIST || item_type >= PLY_LIST)))
            loading_refuse_malformed(element->ply->loading, "a property's type is unknown");
        const Field field = field_named(name, type == PLY_LIST);
        element->units[field] = unit_of(field, type);
        element->last = property;
        ply_set_read_cb(file, kind_name, name, take_number, element, (long)field);
    }
}

static void choose_use(Element *element, const char *name)
{
    const double *has = element->units;
    if (strcmp(name, "vertex") == 0 && has[X] > 0 && has[Y] > 0)
        element->use_row = add_vertex;
    else if (has[CORNERS] > 0 && (strcmp(name, "face") == 0 || strcmp(name, "tristrips") == 0))
        element->use_row = name[0] == 'f' ? add_polygon : add_strips;
    else if (has[FROM] > 0 && has[TO] > 0)
        element->use_row = add_edge;
    else
        loading_leave_out(element->ply->loading, "\"%.40s\" elements", name);

    FileMesh *mesh = element->ply->loading->contents.meshes;
    mesh->has_normals |= element->use_row == add_vertex && has[NX] > 0;
    mesh->has_colors |= element->use_row && has[RED] > 0;
    mesh->has_uvs |= element->use_row && (has[U] > 0 || has[CORNER_UVS] > 0);
}

static void read_elements(Ply *ply, p_ply file)
{
    ply->in_data = true;
    size_t kinds = 0;
    for (p_ply_element kind = NULL; (kind = ply_get_next_element(file, kind));)
        kinds++;
    Element *elements = memory_allocate(kinds, sizeof *elements), *element = elements;
    for (p_ply_element kind = NULL; (kind = ply_get_next_element(file, kind)); element++) {
        const char *name;
        long count;
        ply_get_element_info(kind, &name, &count);
        if (count <= 0)
            continue;
        if ((size_t)count > ply->loading->file.length)
            loading_refuse_cut_off(ply->loading);
        element->ply = ply;
        ask_for_properties(file, kind, name, element);
        choose_use(element, name);
    }
    if (!ply->loading->failed && !ply_read(file))
        loading_refuse_malformed(ply->loading, "its data do not fit its header");
    if (ply->header.is_text && words_next_line(&ply->words))
        loading_leave_out(ply->loading, "lines from %u on (past the counts in its header)", ply->words.line);
    free(elements);
}

bool ply_file_read(Loading *loading)
{
    Contents *contents = &loading->contents;
    prepare_text(&loading->file);
    Ply ply = {.loading = loading, .words = words_open(loading, &loading->file)};
    FileMaterial material = contents_plain_material();
    arrput(contents->meshes, (FileMesh){0});
    p_ply file = memory_require(ply_open_source(&ply.header.source, report_error, &ply));
    if (ply_prepare_header(&ply.words, &ply.header, &material.textures[ROLE_COLOR]) && ply_read_header(file))
        read_elements(&ply, file);
    else
        loading_refuse_malformed(loading, "its header is not understood");
    ply_close(file);
    text_free(&ply.header.text);

    FileMesh *mesh = contents->meshes;
    if (!mesh->corners[MODEL_TRIANGLES] && !mesh->corners[MODEL_LINES] && !mesh->corners[MODEL_POINTS])
        for (uint32_t i = 0; i < ply.vertex_count; i++)
            arrput(mesh->corners[MODEL_POINTS], i);
    if (ply.some_shown && ply.some_clear) /* a scanner that has no use for alpha may leave it all 0 */
        material.shown.alpha = MODEL_BLENDED;
    arrput(contents->materials, material);
    loading_place(loading, 0, &affine_identity);

    arrfree(ply.corners);
    arrfree(ply.corner_uvs);
    arrfree(ply.face);
    return !loading->failed;
}
