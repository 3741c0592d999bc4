/* imgui_frame.cpp: Dear ImGui's context and style, and the handing of its triangles to the painter. */
#include "ui/imgui_face.hpp"

extern "C" {
#include "base/memory.h"
}

namespace
{

constexpr float BASE_EM = 16;
/* Dear ImGui sizes popups and scroll bars from the frame before, so a change can show this many frames late. */
constexpr int SETTLING_FRAMES = 3;

struct Interface {
    PlatformWindow *window;
    Painter *painter;
    UiFrame frame;
    float em;
    int frames_wanted;
    ImVector<UiImage> images; /* of this frame; a texture id is an index plus one */
    ImVector<UiVertex> vertices;
    ImVector<uint32_t> indices;
    ImVector<UiBatch> batches;
};

Interface *ui;

void set_colors(ImGuiStyle &style)
{
    const struct {
        ImGuiCol slot;
        UiColor color;
    } colors[] = {
        {ImGuiCol_Text, ui_color(UI_TEXT)},
        {ImGuiCol_TextDisabled, ui_color(UI_FAINT)},
        {ImGuiCol_TextSelectedBg, ui_faded(ui_color(UI_ACCENT), 0.45f)},
        {ImGuiCol_WindowBg, ui_color(UI_PANEL)},
        {ImGuiCol_ChildBg, ui_color(UI_CARD)},
        {ImGuiCol_PopupBg, ui_color(UI_POPUP)},
        {ImGuiCol_Border, ui_color(UI_BORDER)},
        {ImGuiCol_FrameBg, ui_color(UI_CARD)},
        {ImGuiCol_ScrollbarBg, 0},
        {ImGuiCol_ScrollbarGrab, ui_color(UI_BORDER)},
        {ImGuiCol_ScrollbarGrabHovered, ui_color(UI_FAINT)},
        {ImGuiCol_ScrollbarGrabActive, ui_color(UI_MUTED)},
        {ImGuiCol_ModalWindowDimBg, 0x90000000},
    };
    for (const auto &entry : colors)
        style.Colors[entry.slot] = ImGui::ColorConvertU32ToFloat4(face::packed(entry.color));
}

void set_style()
{
    ImGuiStyle &style = ImGui::GetStyle();
    style.WindowPadding = {ui_padding(), ui_padding()};
    style.ItemSpacing = {ui_spacing(), ui_spacing()};
    style.FramePadding = {ui_spacing(), floorf((ui_control_height() - ui_em()) / 2)};
    style.CellPadding = {floorf(ui_spacing() / 2), floorf(ui_spacing() / 3)};
    style.WindowRounding = style.ChildRounding = style.PopupRounding = style.FrameRounding = ui_rounding();
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.WindowMinSize = {1, 1};
    style.ScrollbarSize = roundf(0.65f * ui_em());
    style.ScrollbarRounding = style.GrabMinSize = ui_em();
    set_colors(style);
}

void append(const ImDrawList &list)
{
    static_assert(sizeof(UiVertex) == sizeof(ImDrawVert), "the painter reads Dear ImGui's vertices as they are");
    const int first_vertex = ui->vertices.Size;
    if (list.VtxBuffer.empty())
        return;
    ui->vertices.resize(first_vertex + list.VtxBuffer.Size);
    memcpy(&ui->vertices[first_vertex], list.VtxBuffer.Data, size_t(list.VtxBuffer.size_in_bytes()));

    for (const ImDrawCmd &command : list.CmdBuffer) {
        const ImVec4 clip = command.ClipRect;
        const int image = int(reinterpret_cast<intptr_t>(command.TextureId));
        const UiBatch batch = {ui->indices.Size,
                               int(command.ElemCount),
                               {int(clip.x), int(clip.y), int(clip.z), int(clip.w)},
                               image > 0 ? ui->images[image - 1] : UiImage{}};
        ui->batches.push_back(batch);
        ui->indices.resize(batch.first_index + batch.index_count);
        for (unsigned i = 0; i < command.ElemCount; i++)
            ui->indices.Data[unsigned(batch.first_index) + i] =
                unsigned(first_vertex) + command.VtxOffset + list.IdxBuffer.Data[command.IdxOffset + i];
    }
}

UiMesh gather_mesh(const ImDrawData &data)
{
    ui->vertices.resize(0);
    ui->indices.resize(0);
    ui->batches.resize(0);
    for (int i = 0; i < data.CmdListsCount; i++)
        append(*data.CmdLists[i]);
    return {ui->frame.width,  ui->frame.height,  ui->vertices.Data, ui->indices.Data,
            ui->batches.Data, ui->vertices.Size, ui->indices.Size,  ui->batches.Size};
}

} // namespace

PlatformWindow *face::window()
{
    return ui->window;
}

ImTextureID face::texture_id(UiImage image)
{
    ui->images.push_back(image);
    return reinterpret_cast<ImTextureID>(intptr_t(ui->images.Size)); // NOLINT(performance-no-int-to-ptr)
}

bool ui_create(PlatformWindow *window, Problem *problem)
{
    Painter *painter = painter_create(problem);
    if (!painter)
        return false;
    ImGui::SetAllocatorFunctions([](size_t size, void *) { return memory_resize(nullptr, size); },
                                 [](void *memory, void *) { free(memory); });
    ImGui::CreateContext();
    ui = IM_NEW(Interface)();
    ui->window = window;
    ui->painter = painter;
    ui_request_frame();

    ImGuiIO &io = ImGui::GetIO();
    io.IniFilename = io.LogFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.ConfigInputTextCursorBlink = false; /* an idle window draws nothing */
    face::input_create();
    return true;
}

void ui_destroy(void)
{
    if (!ui)
        return;
    ui_release_graphics();
    face::layout_release();
    face::stops_release();
    face::touch_release();
    ui_names_release();
    IM_DELETE(ui);
    ui = nullptr;
    ImGui::DestroyContext();
}

void ui_release_graphics(void)
{
    painter_destroy(ui->painter);
    ui->painter = nullptr;
    face::atlas_release();
}

bool ui_renew_graphics(Problem *problem)
{
    ui->painter = painter_create(problem);
    ui_request_frame();
    return ui->painter != nullptr;
}

void ui_begin_frame(const UiFrame *frame)
{
    ImGuiIO &io = ImGui::GetIO();
    io.DisplaySize = {float(frame->width), float(frame->height)};
    io.DeltaTime = ImClamp(float(frame->seconds - ui->frame.seconds), 1e-4f, 10.0f);
    ui->frame = *frame;
    ui->em = roundf(BASE_EM * frame->scale);
    ui->frames_wanted = ImMax(ui->frames_wanted - 1, 0);
    ui->images.resize(0);

    face::atlas_begin_frame(ui->em, ui->painter);
    set_style();
    face::touch_begin_frame();
    ImGui::NewFrame();
    GImGui->DimBgRatio = 1; /* no fading in behind a dialog */
    ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, io.DisplaySize, face::packed(ui_color(UI_BACKGROUND)));
    face::input_begin_frame();
    face::stops_begin_frame();
}

bool ui_end_frame(void)
{
    face::stops_end_frame();
    face::input_end_frame();
    ui_names_end_frame();
    face::atlas_end_frame(ui->painter);
    ImGui::Render();
    const UiMesh mesh = gather_mesh(*ImGui::GetDrawData());
    return painter_paint(ui->painter, &mesh);
}

void ui_present(void)
{
    painter_present(ui->painter);
}

void ui_read_pixels(uint32_t *pixels)
{
    painter_read(ui->painter, pixels);
}

void ui_request_frame(void)
{
    ui->frames_wanted = SETTLING_FRAMES;
}

bool ui_wants_frame(void)
{
    return ui->frames_wanted > 0;
}

double ui_seconds(void)
{
    return ui->frame.seconds;
}

UiColor ui_color(UiRole role)
{
    return ui_theme_color(ui->frame.theme, role);
}

bool ui_is_handheld(void)
{
    return ui->frame.handheld;
}

float ui_em(void)
{
    return ui->em;
}
