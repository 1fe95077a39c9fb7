// The page's canvas as the studio's window.
#pragma once

#include <deque>

#include "render/studio/ui/window.h"
#include "web/bridge.h"

namespace phasmid::web {

class PageWindow final : public Window {
public:
    PageWindow();

    /// "size", "pointer", "wheel", "key", "text", "paste" or "open". page/input.js gives their numbers.
    void take(Message message);

    void set_title(const std::string& title) override;
    [[nodiscard]] Input begin_frame() override;
    void end_frame() override;
    [[nodiscard]] bool is_page() const override { return true; }
    void pick_files(bool is_folder) override { send("pick", {}, is_folder ? 1 : 0); }
    void copy_link(const std::string& pool) override { send("link", pool); }

private:
    /// Returns whether more may follow in this frame.
    bool apply(const Message& message, Input& input);
    bool apply_key(const Message& message, Input& input);

    std::deque<Message> pending_;
    std::array<double, 4> size_{};  ///< In pixels, then the pixels in a unit of the design, and the time.
    double scale_ = 0;
    double time_ = 0;
    int frames_to_wait_ = 0;
    int cursor_ = 0;
    std::string title_;
    std::string clipboard_;
};

}  // namespace phasmid::web
