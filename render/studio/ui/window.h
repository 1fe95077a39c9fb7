// Where the studio is shown, with OpenGL and Dear ImGui set up in it: a window of the desktop, or a browser's page.
#pragma once

#include <vector>

#include "render/studio/ui/keys.h"

namespace phasmid {

class Window {
public:
    /// What has happened since the last frame.
    struct Input {
        std::vector<KeyEvent> keys;
        std::vector<std::string> dropped_files;
    };

    Window() = default;
    virtual ~Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    virtual void set_title(const std::string& title) = 0;
    [[nodiscard]] virtual Input begin_frame() = 0;
    /// Draws the interface over whatever has been drawn since `begin_frame`, and shows it.
    virtual void end_frame() = 0;

    /// A page has its own picker, whose files come as dropped ones, and its own address. It has no video, and cannot
    /// quit.
    [[nodiscard]] virtual bool is_page() const { return false; }
    virtual void pick_files(bool /*is_folder*/) {}
    virtual void copy_link(const std::string& /*pool*/) {}
    virtual void close() {}
};

}  // namespace phasmid
