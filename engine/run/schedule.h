// Which round each generation of a search belongs to. It follows from the generations before, so it needs no saving.
#pragma once

#include "engine/settings/settings.h"
#include "engine/store/record.h"

namespace phasmid {

class Schedule {
public:
    explicit Schedule(const Settings& settings);

    /// For each complete generation, in order.
    void note(const Generation& generation);

    /// Of the next generation. Its layout counts from `trial.layout`. It has no opponents yet.
    [[nodiscard]] Round round() const { return next_; }
    /// Whether that is the first of its round, but not of the run.
    [[nodiscard]] bool opens_round() const { return next_ != last_; }
    /// Of the last generation.
    [[nodiscard]] Round last_round() const { return last_; }

private:
    struct Stage {
        std::int64_t number = 0;
        SearchSettings search;
        bool renews = false;
    };

    std::vector<Stage> stages_;
    std::size_t stage_ = 0;
    Round last_;
    Round next_;
    std::int64_t evaluations_ = 0;
    std::int64_t stage_start_ = 0;
    std::int64_t round_end_ = 0;
};

}  // namespace phasmid
