/* The one place in the reader that knows particular tools. */
#include "explain/printer.h"

#include "base/memory.h"
#include "base/text.h"
#include "explain/numeral.h"

#include <ctype.h>
#include <string.h>

/* Each mark is in lower case with no blanks, and # stands for a number. The first that is found decides. */
static const struct {
    Printer printer;
    const char *marks[8];
} PRINTERS[] = {
    /* Blender's repr and print, cglm, three.js's constructor and set, Eigen's initializer */
    {{ORDER_WRITTEN, false}, {"matrix(((#", "<matrix#x#(#", "matrix(float#x#)", "three.matrix#(#", ".set(#", "<<#,"}},
    /* NumPy's repr and print, PyTorch, SymPy, LaTeX, Mathematica */
    {{ORDER_WRITTEN, true}, {"array([[", "[[##", "tensor([[", "matrix([[", "\\begin{", "out[#]={", "reshape("}},
    /* GLM and GLSL, Unity's and Godot's constructors, simd, glam */
    {{ORDER_MEMORY, false},
     {"mat#x#((#", "mat#(#", "mat#(vec#", "(newvector#(", "projection(vector#(", "simd_", "x_axis"}},
    /* an array of C, gdb, JavaScript, CSS or glTF */
    {{ORDER_MEMORY, false},
     {"[#]={", "$#={", "float#array", "elements:[", "fromarray([", "matrix#d(#", "\"matrix\":[#"}},
    /* one pair of brackets round them all: a list that was folded */
    {{ORDER_MEMORY, true}, {"[#,#,#,#,#"}},
};

static void append_outline(Text *outline, const char *text)
{
    for (const char *end; *text; text = end) {
        Numeral numeral;
        if (!(end = numeral_read(text, false, &numeral)))
            end = text + strspn(text, "0123456789");
        char sign = (char)(end > text ? '#' : tolower((unsigned char)*text));
        if (!numeral_is_one_of(sign, " \t\n"))
            text_append_bytes(outline, &sign, 1);
        end += end == text;
    }
}

Printer printer_of(const char *text)
{
    Printer printer = {0};
    Text outline = {0};
    append_outline(&outline, text);
    for (size_t i = 0; i < COUNT_OF(PRINTERS) && !printer.order; i++)
        for (const char *const *mark = PRINTERS[i].marks; *mark; mark++)
            if (strstr(text_string(&outline), *mark))
                printer = PRINTERS[i].printer;
    text_free(&outline);
    return printer;
}

/* GLM, OpenCV, Eigen and Blender. Maya's MQuaternion only looks like the last. */
bool printer_puts_w_first(const char *text)
{
    static const char *const MARKS[] = {"glm::quat",     "glm::dquat",    "cv::quat",
                                        "quaterniond(#", "quaternionf(#", "quaternion((#"};
    Text outline = {0};
    append_outline(&outline, text);
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(MARKS); i++)
        found |= strstr(text_string(&outline), MARKS[i]) && !strstr(text_string(&outline), "mquaternion");
    text_free(&outline);
    return found;
}
