#include "cli/progress_line.h"

#include <algorithm>

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/console.h"

namespace phasmid {
namespace {

using namespace std::chrono_literals;

std::string clock_time(double seconds) {
    const auto whole = static_cast<std::int64_t>(std::min(seconds + 0.5, 1e12));
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string score(std::optional<double> fitness) {
    return fitness ? fmt::format("{:#.4g}", *fitness) : "none";
}

std::size_t terminal_width() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

ProgressLine::ProgressLine(std::int64_t done, std::int64_t budget)
    : budget_(budget), is_terminal_(isatty(STDERR_FILENO) != 0), recent_{{Clock::now(), done}} {}

void ProgressLine::show(const Generation& generation) {
    const Clock::time_point now = Clock::now();
    while (recent_.size() > 1 && now - recent_.front().time > 10s) recent_.pop_front();
    const double rate = static_cast<double>(generation.evaluations - recent_.front().evaluations) /
                        std::chrono::duration<double>(now - recent_.front().time).count();
    recent_.push_back({now, generation.evaluations});

    undrawn_ = fmt::format("gen {}  {}/{}  best {}  mean {}  {:.0f} evals/s  {} left", generation.number,
                           generation.evaluations, budget_, score(generation.best), score(generation.mean), rate,
                           clock_time(static_cast<double>(budget_ - generation.evaluations) / rate));
    if (now < next_draw_) return;
    next_draw_ = now + (is_terminal_ ? 100ms : 5000ms);
    draw();
}

void ProgressLine::finish() {
    if (!undrawn_.empty()) draw();
    if (is_terminal_ && recent_.size() > 1) say("\n");
}

void ProgressLine::draw() {
    say(is_terminal_ ? "\r" + undrawn_.substr(0, terminal_width() - 1) + "\x1b[K" : undrawn_ + "\n");
    undrawn_.clear();
}

}  // namespace phasmid
