#pragma once

#include "cli/status_line.h"
#include "engine/ecosystem/ecosystem.h"

namespace phasmid {

/// An ecosystem's progress on standard error.
class WorldLine {
public:
    explicit WorldLine(const Ecosystem& ecosystem) : first_time_(ecosystem.time()) {}

    void show(const Ecosystem& ecosystem);
    void finish() { line_.finish(); }

private:
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    double first_time_;
    StatusLine line_;
};

/// In a sentence or two.
[[nodiscard]] std::string describe_outcome(const Ecosystem& ecosystem);

}  // namespace phasmid
