// An errand that is under way, which goes through its lives in short legs.
#pragma once

#include "engine/trial/errands.h"

namespace phasmid {

class Runner {
public:
    explicit Runner(std::unique_ptr<Errand> errand) : errand_(std::move(errand)) {}

    /// Sets it up for its next leg, in this life or the next, unless it is within one. False if the errand is done.
    bool move_on();

    [[nodiscard]] bool has_ended_leg() const {
        return (!trial_->is_settling() && trial_->steps() >= leg_end_) || trial_->is_over();
    }
    /// After each step.
    void note_step() const {
        if (trial_->steps() > 0) errand_->watch(*trial_);
    }

    /// Null until it first moves on.
    [[nodiscard]] Trial* trial() const { return trial_.get(); }
    /// How many came before this one.
    [[nodiscard]] int lives() const { return lives_; }
    /// Likewise, within this life. Settling is the first.
    [[nodiscard]] int legs() const { return legs_; }

private:
    /// Whether the life goes on. The errand is asked, if that is due.
    bool goes_on();
    void begin_leg();
    bool begin_life();

    std::unique_ptr<Errand> errand_;
    std::unique_ptr<Trial> trial_;
    int lives_ = 0;
    int legs_ = 0;
    int pause_ = 0;  ///< These two are in scored steps.
    int leg_end_ = 0;
};

}  // namespace phasmid
