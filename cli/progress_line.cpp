#include "cli/progress_line.h"

#include <algorithm>

#include "base/format.h"

namespace phasmid {
namespace {

using namespace std::chrono_literals;

std::string score(std::optional<double> fitness) {
    return fitness ? fmt::format("{:#.4g}", *fitness) : "none";
}

}  // namespace

ProgressLine::ProgressLine(std::int64_t done, std::int64_t budget) : budget_(budget), recent_{{Clock::now(), done}} {}

void ProgressLine::show(const Generation& generation) {
    const Clock::time_point now = Clock::now();
    while (recent_.size() > 1 && now - recent_.front().time > 10s) recent_.pop_front();
    const double rate = static_cast<double>(generation.evaluations - recent_.front().evaluations) /
                        std::chrono::duration<double>(now - recent_.front().time).count();
    recent_.push_back({now, generation.evaluations});

    line_.show(fmt::format("gen {}  {}/{}  best {}  mean {}  {:.0f} evals/s  {} left{}", generation.number,
                           generation.evaluations, budget_, score(generation.best), score(generation.mean), rate,
                           clock_time(static_cast<double>(budget_ - generation.evaluations) / rate),
                           generation.round.stage > 0 ? fmt::format("  stage {}", generation.round.stage) : ""));
}

}  // namespace phasmid
