#pragma once

#include <chrono>
#include <string>

namespace phasmid {

/// On standard error: one line that is redrawn on a terminal, or else a plain line now and then.
class StatusLine {
public:
    StatusLine();

    void show(std::string text);

    /// Shows the last text and ends the line.
    void finish();

private:
    void draw();

    bool is_terminal_;
    bool has_drawn_ = false;
    std::chrono::steady_clock::time_point next_draw_;
    std::string undrawn_;
};

/// "2:05" or "1:02:05".
[[nodiscard]] std::string clock_time(double seconds);

}  // namespace phasmid
