#include "web/page_window.h"

#include <algorithm>
#include <utility>

#include <backends/imgui_impl_opengl3.h>
#include <epoxy/gl.h>
#include <imgui.h>

#include "base/text.h"
#include "render/studio/ui/theme.h"

namespace phasmid::web {
namespace {

struct NamedKey {
    std::string_view name;  ///< As a browser has it.
    Key key;
    ImGuiKey_ for_fields;
};

constexpr auto named_keys = std::to_array<NamedKey>({
    {"ArrowLeft", Key::left, ImGuiKey_LeftArrow},
    {"ArrowRight", Key::right, ImGuiKey_RightArrow},
    {"ArrowUp", Key::up, ImGuiKey_UpArrow},
    {"ArrowDown", Key::down, ImGuiKey_DownArrow},
    {"Home", Key::home, ImGuiKey_Home},
    {"End", Key::end, ImGuiKey_End},
    {"Backspace", Key::backspace, ImGuiKey_Backspace},
    {"Delete", Key::del, ImGuiKey_Delete},
    {"Enter", Key::enter, ImGuiKey_Enter},
    {"Escape", Key::escape, ImGuiKey_Escape},
    {"Tab", Key::other, ImGuiKey_Tab},
    {"F1", Key::f1, ImGuiKey_COUNT},
    {"F5", Key::f5, ImGuiKey_COUNT},
    {"F12", Key::f12, ImGuiKey_COUNT},
    {"a", Key::character, ImGuiKey_A},
    {"c", Key::character, ImGuiKey_C},
    {"v", Key::character, ImGuiKey_V},
    {"x", Key::character, ImGuiKey_X},
    {"y", Key::character, ImGuiKey_Y},
    {"z", Key::character, ImGuiKey_Z},
});

}  // namespace

PageWindow::PageWindow() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    for (int key = 0; key < ImGuiKey_COUNT; ++key) io.KeyMap[key] = key;
    io.ClipboardUserData = &clipboard_;
    io.GetClipboardTextFn = [](void* clipboard) { return static_cast<std::string*>(clipboard)->c_str(); };
    io.SetClipboardTextFn = [](void* /*clipboard*/, const char* text) { send("copy", text); };
    ImGui_ImplOpenGL3_Init("#version 300 es");
}

void PageWindow::take(Message message) {
    if (message.topic == "size") size_ = message.numbers;
    if (message.topic != "size") pending_.push_back(std::move(message));
}

void PageWindow::set_title(const std::string& title) {
    if (title != title_) send("title", title_ = title);
}

bool PageWindow::apply_key(const Message& message, Input& input) {
    const auto [is_command, is_shifted, at_its_place, unused] = message.numbers;
    ImGuiIO& io = ImGui::GetIO();
    KeyEvent event{.command = io.KeyCtrl = is_command != 0, .shift = io.KeyShift = is_shifted != 0};
    const auto* named = std::ranges::find(named_keys, message.bytes, &NamedKey::name);
    if (named != named_keys.end()) io.KeysDown[named->for_fields] = true;
    if (named != named_keys.end() && named->key != Key::character) {
        event.key = named->key;
    } else if ((event.character = shortcut_character(message.bytes, static_cast<char>(at_its_place))) != '\0') {
        event.key = Key::character;
    }
    if (event.key != Key::other) input.keys.push_back(event);
    const bool is_typing = event.key == Key::character && !event.command;
    // A key must be seen up before it is down again. And a dialog takes a few frames to get the focus.
    if (!is_typing) frames_to_wait_ = event.command || event.key == Key::escape || event.key == Key::enter ? 5 : 2;
    return is_typing;
}

bool PageWindow::apply(const Message& message, Input& input) {
    ImGuiIO& io = ImGui::GetIO();
    const auto [x, y, buttons, is_shifted] = message.numbers;
    if (message.topic == "key") return apply_key(message, input);
    if (message.topic == "wheel") io.MouseWheel += static_cast<float>(x);
    if (message.topic == "paste") clipboard_ = message.bytes;
    if (message.topic == "open") input.dropped_files.push_back(message.bytes);
    if (message.topic == "text") {
        io.AddInputCharactersUTF8(message.bytes.c_str());
        input.keys.push_back({.key = Key::text, .text = message.bytes});
    }
    if (message.topic != "pointer") return true;
    io.MousePos = {static_cast<float>(x), static_cast<float>(y)};
    io.KeyShift = is_shifted != 0;
    for (unsigned button = 0; button < 3; ++button)
        io.MouseDown[button] = ((static_cast<unsigned>(buttons) >> button) & 1U) != 0;
    return true;
}

Window::Input PageWindow::begin_frame() {
    const auto [width, height, scale, time] = size_;
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
    io.DeltaTime = static_cast<float>(std::max(time - std::exchange(time_, time), 1e-4));
    if (std::exchange(scale_, scale) != scale) {
        apply_theme(static_cast<float>(scale), 1);
        ImGui_ImplOpenGL3_DestroyDeviceObjects();
        ImGui_ImplOpenGL3_CreateDeviceObjects();
    }

    // Dear ImGui sees only how things stand in each frame, so each press and release gets a frame to itself.
    Input input;
    std::ranges::fill(io.KeysDown, false);
    io.KeyCtrl = false;
    frames_to_wait_ = std::max(frames_to_wait_ - 1, 0);
    const double held = int{io.MouseDown[0]} + 2 * int{io.MouseDown[1]} + 4 * int{io.MouseDown[2]};
    for (bool is_first = true, goes_on = frames_to_wait_ == 0; goes_on && !pending_.empty(); is_first = false) {
        const Message& next = pending_.front();
        const bool is_click = next.topic == "pointer" && next.numbers[2] != held;
        const bool is_command = next.topic == "key" && (next.bytes.size() > 1 || next.numbers[0] != 0);
        if ((is_click || is_command) && !is_first) break;
        goes_on = apply(next, input) && !is_click;
        pending_.pop_front();
    }

    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    const ImVec4 background = ImGui::GetStyle().Colors[ImGuiCol_WindowBg];
    glClearColor(background.x, background.y, background.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return input;
}

void PageWindow::end_frame() {
    if (std::exchange(cursor_, ImGui::GetMouseCursor()) != ImGui::GetMouseCursor()) send("cursor", {}, cursor_);
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace phasmid::web
