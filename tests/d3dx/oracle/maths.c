/* maths.c: the inputs have no symmetry, so that a swapped argument or sign changes the result. */
#include "calls.h"

static const D3DXMATRIX m = {
    .m = {{2, -1, 0.5f, 0.1f}, {0.75f, 3, -2, -0.2f}, {-1.25f, 0.5f, 1.5f, 0.4f}, {4, -2.5f, 1, 1.5f}}};
static const D3DXVECTOR2 a2 = {1.25f, -2}, b2 = {-0.75f, 0.4f}, c2 = {3, 1}, d2 = {0.5f, 6};
static const D3DXVECTOR3 a = {1.25f, -2, 0.5f}, b = {-0.75f, 0.4f, 3}, c = {3, 1, -2}, d = {0.5f, 6, 1};
static const D3DXVECTOR4 a4 = {1.25f, -2, 0.5f, 3}, b4 = {-0.75f, 0.4f, 3, -1}, c4 = {3, 1, -2, 0.25f};
static const D3DXQUATERNION p = {1 / 9.0f, 4 / 9.0f, 0, 8 / 9.0f}, q = {2 / 9.0f, -4 / 9.0f, 5 / 9.0f, 6 / 9.0f};
static const D3DXQUATERNION r = {0.5f, 0.5f, -0.5f, 0.5f}, long_one = {1, -2, 0.5f, 0.7f};

static void call_vectors(void)
{
    D3DXVECTOR2 v2;
    D3DXVECTOR3 v3, pair[2];
    D3DXVECTOR4 v4;
    REPORT_NUMBERS("lengths", D3DXVec2Length(&a2), D3DXVec3LengthSq(&a), D3DXVec4Length(&a4), D3DXVec4Dot(&a4, &b4));
    REPORT_NUMBER(D3DXVec2CCW(&a2, &b2));
    REPORT(D3DXVec2Normalize(&v2, &a2));
    REPORT(D3DXVec2Lerp(&v2, &a2, &b2, 1.5f));
    REPORT(D3DXVec2CatmullRom(&v2, &a2, &b2, &c2, &d2, 0.3f));
    REPORT(D3DXVec2Transform(&v4, &a2, &m));
    REPORT(D3DXVec2TransformCoord(&v2, &a2, &m));
    REPORT(D3DXVec2TransformNormal(&v2, &a2, &m));
    REPORT(D3DXVec3Minimize(&v3, &a, &b));
    REPORT(D3DXVec3Maximize(&v3, &a, &b));
    REPORT(D3DXVec3BaryCentric(&v3, &a, &b, &c, 0.2f, 0.7f));
    REPORT(D3DXVec3Hermite(&v3, &a, &b, &c, &d, 0.3f));
    REPORT(D3DXVec3Project(&v3, &a, NULL, &m, NULL, NULL));
    REPORT(D3DXVec4Cross(&v4, &a4, &b4, &c4));
    REPORT(D3DXVec4Normalize(&v4, &a4));
    const D3DXVECTOR4 spaced[] = {a4, b4};
    D3DXVec3TransformCoordArray(pair, sizeof *pair, (const D3DXVECTOR3 *)spaced, sizeof *spaced, &m, 2);
    REPORT(&pair);

    const D3DVIEWPORT9 viewport = {10, 20, 300, 200, 0.25f, 0.75f};
    D3DXMATRIX view, world;
    D3DXMatrixRotationAxis(&view, &a, 0.4f);
    D3DXMatrixTranslation(&world, 1, 2, 3);
    D3DXVec3ProjectArray(pair, sizeof *pair, (const D3DXVECTOR3 *)spaced, sizeof *spaced, &viewport, &m, &view, &world,
                         2);
    report_row("projected", &pair->x, 6);
    D3DXVec3UnprojectArray(pair, sizeof *pair, pair, sizeof *pair, &viewport, &m, NULL, &world, 2);
    report_row("unprojected in place", &pair->x, 6);
}

static void call_matrices(void)
{
    D3DXMATRIX out;
    const D3DXVECTOR3 origin = {0, 0, 0}, up = {0, 1, 0};
    REPORT(D3DXMatrixMultiplyTranspose(&out, &m, D3DXMatrixRotationX(&out, 1)));
    REPORT(D3DXMatrixRotationQuaternion(&out, &long_one));
    REPORT(D3DXMatrixAffineTransformation2D(&out, 2, &a2, 0.7f, &b2));
    REPORT(D3DXMatrixTransformation2D(&out, NULL, 0, NULL, NULL, 0.7f, NULL));
    REPORT(D3DXMatrixLookAtLH(&out, &up, &origin, &up));
    REPORT_NUMBERS("identity", (float)D3DXMatrixIsIdentity((D3DXMATRIX *)&m),
                   (float)D3DXMatrixIsIdentity(D3DXMatrixIdentity(&out)));
}

static void call_quaternions(void)
{
    D3DXQUATERNION out;
    D3DXMATRIX turn;
    REPORT(D3DXQuaternionConjugate(&out, &q));
    REPORT(D3DXQuaternionLn(&out, &q));
    REPORT(D3DXQuaternionExp(&out, &long_one));
    REPORT(D3DXQuaternionSquad(&out, &p, &q, &r, &q, 0.3f));
    REPORT(D3DXQuaternionBaryCentric(&out, &p, &q, &r, 0.2f, 0.5f));
    REPORT(D3DXQuaternionRotationMatrix(&out, D3DXMatrixRotationAxis(&turn, &a, 3)));
    REPORT(D3DXQuaternionRotationMatrix(&out, D3DXMatrixRotationAxis(&turn, &b, -2.9f)));
    REPORT(D3DXQuaternionRotationMatrix(&out, D3DXMatrixRotationAxis(&turn, &c, -2.2f)));
    REPORT(D3DXQuaternionRotationMatrix(&out, D3DXMatrixRotationAxis(&turn, &d, -2.2f)));
    REPORT(D3DXQuaternionRotationMatrix(&out, D3DXMatrixRotationAxis(&turn, &b, -2)));
    REPORT(D3DXQuaternionRotationMatrix(&out, D3DXMatrixScaling(&turn, -1, -1, -1)));
    REPORT(D3DXQuaternionRotationMatrix(&out, &m));
    REPORT(D3DXQuaternionRotationMatrix(&out, D3DXMatrixRotationAxis(&turn, &c, 3.5f)));
    REPORT(D3DXQuaternionRotationMatrix(&out, D3DXMatrixRotationAxis(&turn, &d, -1.9f)));
    REPORT(D3DXQuaternionRotationMatrix(&out, D3DXMatrixRotationAxis(&turn, &d, -2.2f)));
}

static void call_colors_and_planes(void)
{
    const D3DXCOLOR red = {0.9f, 0.2f, 0.1f, 0.4f}, teal = {0.1f, 0.6f, 0.7f, 0.8f};
    const D3DXPLANE plane = {0.5f, 2, -1, 3};
    D3DXCOLOR out;
    REPORT(D3DXColorAdd(&out, &red, &teal));
    REPORT(D3DXColorSubtract(&out, &red, &teal));
    REPORT(D3DXColorModulate(&out, &red, &teal));
    REPORT(D3DXColorScale(&out, &red, 3));
    REPORT(D3DXColorLerp(&out, &red, &teal, 0.3f));
    REPORT(D3DXColorNegative(&out, &red));
    REPORT(D3DXColorAdjustSaturation(&out, &red, 0.3f));
    REPORT(D3DXColorAdjustContrast(&out, &red, 1.5f));
    const void *point = &a4; /* MinGW declares all three with four components */
    REPORT_NUMBERS("plane dots", D3DXPlaneDot(&plane, point), D3DXPlaneDotCoord(&plane, point),
                   D3DXPlaneDotNormal(&plane, point));
}

static void call_bounds(void)
{
    const D3DXVECTOR3 points[] = {a, b, c, d};
    D3DXVECTOR3 box[2], centre;
    float radius, hits[2][27];
    D3DXComputeBoundingBox(points, 4, sizeof *points, &box[0], &box[1]);
    D3DXComputeBoundingSphere(points, 4, sizeof *points, &centre, &radius);
    REPORT(&box);
    REPORT_NUMBERS("sphere", centre.x, centre.y, centre.z, radius);
    for (int i = 0; i < 27; i++) {
        const int x = i % 3, y = i / 3 % 3, z = i / 9;
        const D3DXVECTOR3 origin = {(float)x * 4 - 3, (float)y * 6 - 5, (float)z * 5 - 4.5f};
        hits[0][i] = (float)D3DXBoxBoundProbe(&box[0], &box[1], &origin, &a);
        hits[1][i] = (float)D3DXSphereBoundProbe(&centre, radius, &origin, &a);
    }
    REPORT(&hits);
}

static void call_stack(void)
{
    ID3DXMatrixStack *stack;
    D3DXCreateMatrixStack(0, &stack);
    CALL(ID3DXMatrixStack, Translate, stack, 1, 2, 3);
    CALL(ID3DXMatrixStack, RotateAxis, stack, &a, 0.7f);
    CALL(ID3DXMatrixStack, ScaleLocal, stack, 2, 3, 4);
    CALL(ID3DXMatrixStack, Push, stack);
    CALL(ID3DXMatrixStack, MultMatrixLocal, stack, &m);
    CALL(ID3DXMatrixStack, RotateYawPitchRoll, stack, 0.6f, -0.35f, 1.9f);
    report_row("stack pushed", &CALL(ID3DXMatrixStack, GetTop, stack)->_11, 16);
    CALL(ID3DXMatrixStack, Pop, stack);
    CALL(ID3DXMatrixStack, Pop, stack);
    report_row("stack popped too often", &CALL(ID3DXMatrixStack, GetTop, stack)->_11, 16);
    CALL(ID3DXMatrixStack, Release, stack);
}

void call_maths(void)
{
    call_vectors();
    call_matrices();
    call_quaternions();
    call_colors_and_planes();
    call_bounds();
    call_stack();
}
