// The operating system's window, with OpenGL and Dear ImGui set up in it.
#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "base/diagnostic.h"
#include "render/studio/ui/keys.h"

struct GLFWwindow;

namespace phasmid {

class Window {
public:
    /// What has happened since the last frame.
    struct Input {
        std::vector<KeyEvent> keys;
        std::vector<std::string> dropped_files;
    };

    /// The size is before scaling. A `scale` of 0 follows the display's.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(int width, int height, double scale);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    [[nodiscard]] bool is_open() const;
    void close();
    void set_title(const std::string& title);

    [[nodiscard]] Input begin_frame();
    /// Draws the interface over whatever has been drawn since `begin_frame`, and shows it.
    void end_frame();

private:
    struct RawKey {
        int key = 0;
        int scancode = 0;
        int action = 0;
        int modifiers = 0;
        unsigned typed = 0;  ///< If this is set, the rest is not.
    };

    Window(GLFWwindow* handle, double scale);
    void update_scale();
    void forward_keys();

    GLFWwindow* handle_;
    double fixed_scale_;
    float scale_ = 0;
    double last_frame_ = 0;
    std::string title_;
    std::deque<RawKey> pending_;
    int frames_to_wait_ = 0;
    Input input_;
};

}  // namespace phasmid
