#include "engine/trial/runner.h"

namespace phasmid {

bool Runner::move_on() {
    while (!trial_ || has_ended_leg()) {
        if (trial_ && goes_on()) {
            begin_leg();
        } else if (!begin_life()) {
            return false;
        }
    }
    return true;
}

bool Runner::goes_on() {
    const bool is_over = trial_->is_over();
    if (!is_over && trial_->steps() < pause_) return true;
    const std::optional<int> next = errand_->pause(*trial_);
    pause_ = next.value_or(0);
    return next && !is_over;
}

void Runner::begin_leg() {
    // In steps. Shorter legs share the work more evenly, but each costs as much as a few steps.
    constexpr int usual_leg = 240;
    ++legs_;
    leg_end_ = pause_ - trial_->steps() < 2 * usual_leg ? pause_ : trial_->steps() + usual_leg;
}

bool Runner::begin_life() {
    lives_ += trial_ ? 1 : 0;
    legs_ = pause_ = leg_end_ = 0;
    trial_.reset();
    trial_ = errand_->next_life();
    return trial_ != nullptr;
}

}  // namespace phasmid
