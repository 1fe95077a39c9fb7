#include "render/studio/desktop/window.h"

#include <algorithm>
#include <array>
#include <utility>

#include <epoxy/gl.h>
// GLFW must come after epoxy, or it would include the system's OpenGL header.
#include <GLFW/glfw3.h>
#include <imgui.h>

#include "base/format.h"

#if __has_include(<backends/imgui_impl_glfw.h>)
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#endif

#include "base/text.h"
#include "base/unicode.h"
#include "render/studio/ui/theme.h"

namespace phasmid {
namespace {

tl::unexpected<Diagnostic> no_window(std::string_view what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    return fail(fmt::format("{} ({})", what, cause != nullptr ? cause : "no reason given"),
                "`phasmid render INPUT -o picture.png` makes pictures and videos with no display");
}

KeyEvent to_event(int key, int scancode, int modifiers) {
    constexpr auto named = std::to_array<std::pair<int, Key>>({
        {GLFW_KEY_LEFT, Key::left},
        {GLFW_KEY_RIGHT, Key::right},
        {GLFW_KEY_UP, Key::up},
        {GLFW_KEY_DOWN, Key::down},
        {GLFW_KEY_HOME, Key::home},
        {GLFW_KEY_END, Key::end},
        {GLFW_KEY_BACKSPACE, Key::backspace},
        {GLFW_KEY_DELETE, Key::del},
        {GLFW_KEY_ENTER, Key::enter},
        {GLFW_KEY_KP_ENTER, Key::enter},
        {GLFW_KEY_ESCAPE, Key::escape},

        {GLFW_KEY_F1, Key::f1},
        {GLFW_KEY_F5, Key::f5},
        {GLFW_KEY_F12, Key::f12},
    });
    // Some systems report AltGr, which many layouts need for [ and |, as Ctrl with Alt.
    KeyEvent event{.command = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 && (modifiers & GLFW_MOD_ALT) == 0,
                   .shift = (modifiers & GLFW_MOD_SHIFT) != 0};
    if (const auto* found = std::ranges::find(named, key, &std::pair<int, Key>::first); found != named.end()) {
        event.key = found->second;
    } else if (key >= GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT) {
        const char* name = glfwGetKeyName(key, scancode);
        event.character = shortcut_character(name != nullptr ? name : "", to_lower(static_cast<char>(key)));
        if (event.character != '\0') event.key = Key::character;
    }
    return event;
}

}  // namespace

Result<std::unique_ptr<DesktopWindow>> DesktopWindow::open(int width, int height, double scale) {
    if (glfwInit() == GLFW_FALSE) return no_window("there is no display to open the studio on");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, scale > 0 ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Phasmid");
    const double factor = scale > 0 ? scale : 1;
    GLFWwindow* handle = glfwCreateWindow(static_cast<int>(width * factor), static_cast<int>(height * factor),
                                          "Phasmid", nullptr, nullptr);
    if (handle == nullptr) return no_window("cannot open a window with OpenGL 3.3");
    return std::unique_ptr<DesktopWindow>{new DesktopWindow{handle, scale}};
}

DesktopWindow::DesktopWindow(GLFWwindow* handle, double scale) : handle_(handle), fixed_scale_(scale) {
    glfwMakeContextCurrent(handle_);
    glfwSwapInterval(1);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(handle_, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");

    // These replace Dear ImGui's own; `forward_keys` calls those.
    static constexpr auto self = [](GLFWwindow* window) {
        return static_cast<DesktopWindow*>(glfwGetWindowUserPointer(window));
    };
    glfwSetWindowUserPointer(handle_, this);
    glfwSetKeyCallback(handle_, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
        self(window)->pending_.push_back({key, scancode, action, modifiers});
    });
    glfwSetCharCallback(handle_,
                        [](GLFWwindow* window, unsigned typed) { self(window)->pending_.push_back({.typed = typed}); });
    glfwSetDropCallback(handle_, [](GLFWwindow* window, int count, const char** paths) {
        self(window)->input_.dropped_files.assign(paths, paths + count);
    });
}

DesktopWindow::~DesktopWindow() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwDestroyWindow(handle_);
    glfwTerminate();
}

bool DesktopWindow::is_open() const {
    return glfwWindowShouldClose(handle_) == GLFW_FALSE;
}

void DesktopWindow::close() {
    glfwSetWindowShouldClose(handle_, GLFW_TRUE);
}

void DesktopWindow::set_title(const std::string& title) {
    if (title != title_) glfwSetWindowTitle(handle_, (title_ = title).c_str());
}

DesktopWindow::Input DesktopWindow::begin_frame() {
    // Where the driver does not wait for the display, as in a hidden window, this keeps a core from spinning.
    const double shortest_frame = glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) != 0 ? 0.1 : 1.0 / 150;
    if (const double spare = shortest_frame - glfwGetTime() + last_frame_; spare > 0) glfwWaitEventsTimeout(spare);
    last_frame_ = glfwGetTime();
    glfwPollEvents();
    forward_keys();
    update_scale();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();

    const ImVec4 background = ImGui::GetStyle().Colors[ImGuiCol_WindowBg];
    glClearColor(background.x, background.y, background.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return std::exchange(input_, {});
}

void DesktopWindow::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(handle_);
}

void DesktopWindow::update_scale() {
    float content = 1;
    int window_width = 0;
    int pixel_width = 0;
    glfwGetWindowContentScale(handle_, &content, nullptr);
    glfwGetWindowSize(handle_, &window_width, nullptr);
    glfwGetFramebufferSize(handle_, &pixel_width, nullptr);
    if (window_width == 0 || pixel_width == 0) return;
    // On some systems a window's units are already larger than its pixels.
    const float density = static_cast<float>(pixel_width) / static_cast<float>(window_width);
    const float scale = fixed_scale_ > 0 ? static_cast<float>(fixed_scale_) * density : content;
    if (scale == scale_) return;
    apply_theme((scale_ = scale) / density, density);
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    glfwSetWindowSizeLimits(handle_, static_cast<int>(900 * scale / density), static_cast<int>(560 * scale / density),
                            GLFW_DONT_CARE, GLFW_DONT_CARE);
}

/// Dear ImGui 1.86 sees only which keys are down in each frame, so it would miss a press and release within one.
/// Any key that is not plain typing therefore gets a frame to itself, and later ones wait.
void DesktopWindow::forward_keys() {
    frames_to_wait_ = std::max(frames_to_wait_ - 1, 0);
    if (frames_to_wait_ > 0) return;
    bool has_typed = false;
    while (!pending_.empty()) {
        const RawKey raw = pending_.front();
        const KeyEvent event =
            raw.typed == 0 && raw.action != GLFW_RELEASE ? to_event(raw.key, raw.scancode, raw.modifiers) : KeyEvent{};
        const bool is_special = event.key != Key::other && (event.key != Key::character || event.command);
        if (is_special && has_typed) return;
        pending_.pop_front();
        if (raw.typed != 0) {
            has_typed = true;
            ImGui_ImplGlfw_CharCallback(handle_, raw.typed);
            input_.keys.push_back({.key = Key::text});
            append_utf8(input_.keys.back().text, raw.typed);
            continue;
        }
        ImGui_ImplGlfw_KeyCallback(handle_, raw.key, raw.scancode, raw.action, raw.modifiers);
        if (event.key != Key::other) input_.keys.push_back(event);
        if (!is_special || raw.action != GLFW_PRESS) continue;
        // These may open or close a dialog, and the focus takes a few frames to follow.
        frames_to_wait_ = event.command || event.key == Key::escape || event.key == Key::enter ? 5 : 0;
        return;
    }
}

}  // namespace phasmid
