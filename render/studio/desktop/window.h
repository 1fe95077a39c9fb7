// The operating system's window, through GLFW.
#pragma once

#include <deque>
#include <memory>

#include "base/diagnostic.h"
#include "render/studio/ui/window.h"

struct GLFWwindow;

namespace phasmid {

class DesktopWindow final : public Window {
public:
    /// The size is before scaling. A `scale` of 0 follows the display's.
    [[nodiscard]] static Result<std::unique_ptr<DesktopWindow>> open(int width, int height, double scale);
    ~DesktopWindow() override;

    [[nodiscard]] bool is_open() const;
    void close() override;
    void set_title(const std::string& title) override;
    [[nodiscard]] Input begin_frame() override;
    void end_frame() override;

private:
    struct RawKey {
        int key = 0;
        int scancode = 0;
        int action = 0;
        int modifiers = 0;
        unsigned typed = 0;  ///< If this is set, the rest is not.
    };

    DesktopWindow(GLFWwindow* handle, double scale);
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
