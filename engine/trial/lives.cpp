#include "engine/trial/lives.h"

#include <algorithm>
#include <atomic>

namespace phasmid {
namespace {

/// What the errands of one creature share. The last to be done hands in the marks.
class Career {
public:
    Career(Lives lives, std::size_t errands)
        : lives_(std::move(lives)), marks_(count_marks(lives_.worlds)), left_(errands) {}

    /// Counting through all its worlds.
    [[nodiscard]] std::unique_ptr<Trial> begin(int life) const {
        const SimulationSettings* world = lives_.worlds.data();
        for (; life >= world->lives(); ++world) life -= world->lives();
        return std::make_unique<Trial>(*lives_.model, *world, lives_.seed, Detail::working_neurons, life, lives_.stop);
    }

    /// Returns whether to go on.
    bool mark(std::size_t index, const Trial& trial) {
        marks_[index] = trial.result();
        if (!is_scored(marks_[index].outcome) || lives_.stop.stop_requested()) return false;
        return !lives_.go_on || lives_.go_on(std::span{marks_}.first(index + 1));
    }

    /// `made` is how many marks count, as far as this errand knows.
    void finish(std::optional<std::size_t> made) {
        for (std::size_t most = made_; made && *made < most && !made_.compare_exchange_weak(most, *made);) {
        }
        if (--left_ > 0) return;
        marks_.resize(made_);
        lives_.done(std::move(marks_));
    }

private:
    Lives lives_;
    Marks marks_;
    std::atomic<std::size_t> made_ = marks_.size();
    std::atomic<std::size_t> left_;
};

/// Some of a career's lives.
class Stretch final : public Errand {
public:
    Stretch(std::shared_ptr<Career> career, int first, int end)
        : career_(std::move(career)), life_(first), end_(end), mark_(first == 0 ? 0 : early_marks.size() + first) {}

    std::unique_ptr<Trial> next_life() override {
        if (life_ < end_ && !has_stopped_) return career_->begin(life_++);
        career_->finish(has_stopped_ ? std::optional{mark_} : std::nullopt);
        return nullptr;
    }

    std::optional<int> pause(const Trial& trial) override {
        const bool is_over = trial.is_over();
        while (mark_ < early_marks.size()) {
            const int step = to_steps(early_marks[mark_] * trial.arena().settings.trial.duration);
            if (!is_over && trial.steps() < step) return step;
            if (!mark(trial)) return std::nullopt;
        }
        if (is_over) mark(trial);
        return to_the_end;
    }

private:
    bool mark(const Trial& trial) {
        has_stopped_ = !career_->mark(mark_++, trial);
        return !has_stopped_;
    }

    std::shared_ptr<Career> career_;
    int life_;
    int end_;
    std::size_t mark_;
    bool has_stopped_ = false;
};

}  // namespace

std::size_t count_marks(std::span<const SimulationSettings> worlds) {
    std::size_t count = early_marks.size();
    for (const SimulationSettings& world : worlds) count += world.lives();
    return count;
}

void plan_lives(Lives lives, Errands& errands) {
    const auto count = static_cast<int>(count_marks(lives.worlds) - early_marks.size());
    const int each = lives.go_on ? count : 1;
    const auto career = std::make_shared<Career>(std::move(lives), count / each);
    for (int first = 0; first < count; first += each)
        errands.push_back(std::make_unique<Stretch>(career, first, first + each));
}

std::span<const TrialResult> lives_in(std::span<const TrialResult> marks) {
    return marks.size() > early_marks.size() ? marks.subspan(early_marks.size()) : marks.last(1);
}

}  // namespace phasmid
