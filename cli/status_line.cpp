#include "cli/status_line.h"

#include <algorithm>

#include <sys/ioctl.h>
#include <unistd.h>

#include "base/format.h"
#include "cli/console.h"

namespace phasmid {
namespace {

std::size_t terminal_width() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

StatusLine::StatusLine() : is_terminal_(isatty(STDERR_FILENO) != 0) {}

void StatusLine::show(std::string text) {
    undrawn_ = std::move(text);
    const auto now = std::chrono::steady_clock::now();
    if (now < next_draw_) return;
    next_draw_ = now + std::chrono::milliseconds{is_terminal_ ? 100 : 5000};
    draw();
}

void StatusLine::finish() {
    if (!undrawn_.empty()) draw();
    if (is_terminal_ && has_drawn_) say("\n");
}

void StatusLine::draw() {
    say(is_terminal_ ? "\r" + undrawn_.substr(0, terminal_width() - 1) + "\x1b[K" : undrawn_ + "\n");
    undrawn_.clear();
    has_drawn_ = true;
}

std::string clock_time(double seconds) {
    const auto whole = static_cast<std::int64_t>(std::min(seconds + 0.5, 1e12));
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace phasmid
