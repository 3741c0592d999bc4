/* Spells a value for pasting into each system's code. Constructors differ: some take w first, and some take the
 * matrix as it is written although they store it by columns. */
#include "explain/literal.h"

#include "base/decimal.h"
#include "explain/report.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In a pattern, $x $y $z $w are a vector's parts. A matrix is `open`, four rows, then `close`. */
typedef struct MatrixForm {
    const char *open, *row, *close;
} MatrixForm;

typedef struct Forms {
    const char *point, *quaternion;
    MatrixForm matrix;
    MatrixForm affine; /* if there is a type without the fourth column */
    bool float_suffix;
    bool as_written; /* its rows are those of the matrix for column vectors */
} Forms;

#define PLAIN_ROW "$x, $y, $z, $w"

static const Forms FORMS[] = {
    [DIALECT_D3DX] = {"D3DXVECTOR3($x, $y, $z)",
                      "D3DXQUATERNION($x, $y, $z, $w)",
                      {"D3DXMATRIX(", PLAIN_ROW, ")"},
                      .float_suffix = true},
    [DIALECT_DIRECTXMATH] = {"XMFLOAT3($x, $y, $z)",
                             "XMVectorSet($x, $y, $z, $w)",
                             {"XMMATRIX(", PLAIN_ROW, ")"},
                             .float_suffix = true},
    [DIALECT_GLM] = {"glm::vec3($x, $y, $z)",
                     "glm::quat(/* w */ $w, $x, $y, $z)",
                     {"glm::mat4(", PLAIN_ROW, ")"},
                     .float_suffix = true},
    [DIALECT_SIMD] = {"simd_make_float3($x, $y, $z)",
                      "simd_quaternion($x, $y, $z, $w)",
                      {"simd_matrix(", "simd_make_float4($x, $y, $z, $w)", ")"},
                      .float_suffix = true},
    [DIALECT_JAVASCRIPT] = {"new Float32Array([$x, $y, $z])",
                            "new Float32Array([$x, $y, $z, $w])",
                            {"new Float32Array([", PLAIN_ROW, "])"},
                            .float_suffix = false},
    [DIALECT_THREE] = {"new THREE.Vector3($x, $y, $z)",
                       "new THREE.Quaternion($x, $y, $z, $w)",
                       {"new THREE.Matrix4().set(", PLAIN_ROW, ")"},
                       .as_written = true},
    [DIALECT_BABYLON] = {"new BABYLON.Vector3($x, $y, $z)",
                         "new BABYLON.Quaternion($x, $y, $z, $w)",
                         {"BABYLON.Matrix.FromValues(", PLAIN_ROW, ")"},
                         .float_suffix = false},
    [DIALECT_UNITY] = {"new Vector3($x, $y, $z)",
                       "new Quaternion($x, $y, $z, $w)",
                       {"new Matrix4x4(", "new Vector4($x, $y, $z, $w)", ")"},
                       .float_suffix = true},
    [DIALECT_UNREAL] = {"FVector($x, $y, $z)",
                        "FQuat($x, $y, $z, $w)",
                        {"FMatrix(", "FPlane($x, $y, $z, $w)", ")"},
                        .float_suffix = false},
    [DIALECT_GODOT] = {"Vector3($x, $y, $z)",
                       "Quaternion($x, $y, $z, $w)",
                       {"Projection(", "Vector4($x, $y, $z, $w)", ")"},
                       .affine = {"Transform3D(", "Vector3($x, $y, $z)", ")"}},
    [DIALECT_BLENDER] = {"Vector(($x, $y, $z))",
                         "Quaternion(($w, $x, $y, $z))",
                         {"Matrix((", "($x, $y, $z, $w)", "))"},
                         .as_written = true},
    [DIALECT_MAYA] = {"MPoint($x, $y, $z)",
                      "MQuaternion($x, $y, $z, $w)",
                      {"MMatrix([", PLAIN_ROW, "])"},
                      .float_suffix = false},
    [DIALECT_MAX] = {"Point3($x, $y, $z)",
                     "Conjugate(Quat($x, $y, $z, $w))",
                     {"{", PLAIN_ROW, "}"},
                     .affine = {"Matrix3(", "Point3($x, $y, $z)", ")"},
                     .float_suffix = true},
    [DIALECT_GLTF] = {"[$x, $y, $z]", "[$x, $y, $z, $w]", {"[", PLAIN_ROW, "]"}, .float_suffix = false},
    [DIALECT_OPENCV] = {"cv::Point3d($x, $y, $z)",
                        "cv::Quatd(/* w */ $w, $x, $y, $z)",
                        {"cv::Matx44d(", PLAIN_ROW, ")"},
                        .as_written = true},
    [DIALECT_ROS] = {"Point(x=$x, y=$y, z=$z)",
                     "Quaternion(x=$x, y=$y, z=$z, w=$w)",
                     {"numpy.array([", "[$x, $y, $z, $w]", "])"},
                     .as_written = true},
    [DIALECT_CGLM] = {.matrix = {"(mat4){", "{$x, $y, $z, $w}", "}"}, .float_suffix = true},
    [DIALECT_LATEX] = {.matrix = {"\\begin{bmatrix}", "$x & $y & $z & $w", "\n\\end{bmatrix}"}},
};

static void append_number(Text *text, double number, Dialect dialect)
{
    if (dialect != DIALECT_LATEX) {
        Phrase spelled = say_float(number);
        text_append_bytes(text, spelled.text, strlen(spelled.text) - !FORMS[dialect].float_suffix);
        return;
    }
    Phrase spelled = say_number(measure_exact(number));
    const char *exponent = strchr(spelled.text, 'e');
    text_append_bytes(text, spelled.text, strcspn(spelled.text, "e"));
    if (exponent)
        text_printf(text, " \\times 10^{%ld}", strtol(exponent + 1, NULL, 10));
}

static void fill_in(Text *text, const char *pattern, const double *numbers, Dialect dialect)
{
    static const char PARTS[] = "xyzw";
    for (const char *slot; (slot = strchr(pattern, '$')); pattern = slot + 2) {
        text_append_bytes(text, pattern, (size_t)(slot - pattern));
        append_number(text, numbers[strchr(PARTS, slot[1]) - PARTS], dialect);
    }
    text_append(text, pattern);
}

void literal_write(Text *text, Value value, Quantity quantity, Dialect dialect)
{
    const Forms *forms = &FORMS[dialect];
    if (quantity_size(quantity) < 16) {
        fill_in(text, quantity == QUANTITY_POINT ? forms->point : forms->quaternion, value.at, dialect);
        return;
    }
    bool keeps_w = value.at[3] == 0 && value.at[7] == 0 && value.at[11] == 0 && value.at[15] == 1;
    MatrixForm form = forms->affine.open && keeps_w && quantity != MATRIX_PROJECTION ? forms->affine : forms->matrix;
    if (forms->as_written)
        value = value_transposed(value);
    text_append(text, form.open);
    for (int row = 0; row < 4; row++) {
        text_printf(text, "%s\n    ", !row ? "" : dialect == DIALECT_LATEX ? " \\\\" : ",");
        fill_in(text, form.row, value.at + 4 * row, dialect);
    }
    text_append(text, form.close);
}

/* ---- Copy as ---- */

const char *const COPY_FORMAT_TITLES[COPY_FORMAT_COUNT] = {"GLM", "D3DX", "DirectXMath", "LaTeX"};

bool literal_copy_as(Text *text, CopyFormat format, const float *floats, MatrixRole role, const System *notation,
                     Problem *problem)
{
    static const Dialect DIALECTS[] = {DIALECT_GLM, DIALECT_D3DX, DIALECT_DIRECTXMATH, DIALECT_LATEX};
    const System *target = format == COPY_LATEX ? notation : format == COPY_GLM ? SYSTEM_OPENGL : SYSTEM_DIRECT3D;
    Value value;
    for (int i = 0; i < 16; i++)
        value.at[i] = floats[i];
    value = convert((Porting){notation, target, role}, value);
    for (int i = 0; i < 16; i++)
        if (!isfinite(value.at[i] = decimal_shortest((float)value.at[i])))
            return problem_refuse(problem, "not-finite",
                                  "the %s matrix holds NaN or infinity; mend it before copying it",
                                  matrix_role_name(role));
    bool typeset = format == COPY_LATEX;
    if (typeset)
        text_printf(text, "M_{\\mathrm{%s}} = ", matrix_role_name(role));
    else
        text_printf(text, "const auto %s = ", matrix_role_name(role));
    literal_write(text, typeset && notation->side == SIDE_COLUMN ? value_transposed(value) : value, role,
                  DIALECTS[format]);
    text_append(text, typeset ? "\n" : ";\n");
    return true;
}
