#include "render/play/replay.h"

#include <algorithm>

#include "engine/sim/looks/anatomy.h"
#include "engine/trial/seating.h"

namespace phasmid {

Replay::Replay(std::string name, std::shared_ptr<const Model> model, SimulationSettings settings, std::uint64_t seed,
               std::optional<int> front)
    : name_(std::move(name)),
      model_(std::move(model)),
      settings_(std::move(settings)),
      seed_(seed),
      front_(front.value_or(0)) {
    if (settings_.contest.is_on()) {
        for (const Entrant& entrant : entrants_of(*model_, settings_, 0)) opponents_.push_back(entrant.model);
        opponents_.erase(opponents_.begin());
    }
    rewind();
    constexpr std::size_t most_rehearsed_parts = 60;
    if (front || model_->parts.size() > most_rehearsed_parts) return;
    std::vector<Pose> poses{now_};
    for (int step = 20; step <= 3 * steps_per_second; step += 20) {
        seek(step);
        poses.push_back(now_);
    }
    front_ = find_front(*model_, poses);
    rewind();
}

bool Replay::seek(int step, int most) {
    if (step < trial_->steps()) rewind();
    for (; trial_->steps() < step && !trial_->is_over(); --most) {
        if (most == 0) return false;
        trial_->step();
        apply_due_events();
        before_ = now_;
        if (trial_->is_stable()) now_ = pose_of(trial_->creature(), trial_->arena());
        trail_.push_back(now_.centre);
        signals_.push_back(now_.outputs);
        if (trail_.size() > trail_steps) trail_.pop_front();
        if (signals_.size() > scope_steps) signals_.pop_front();
    }
    return true;
}

void Replay::restart() {
    events_.clear();
    for (const auto& [neuron, value] : holds_) events_.push_back({.index = neuron, .value = Vec3{value}});
    rewind();
}

void Replay::hold(int neuron, std::optional<double> value) {
    record({.step = trial_->steps(), .index = neuron, .value = value ? std::optional{Vec3{*value}} : std::nullopt});
    now_.outputs[neuron] = trial_->creature().brain().outputs()[neuron];
}

void Replay::pull(int part, std::optional<Vec3> target) {
    record({trial_->steps(), Event::Kind::pull, part, target});
}

void Replay::pull_object(int object, std::optional<Vec3> target) {
    record({trial_->steps(), Event::Kind::pull_object, object, target});
}

void Replay::show(double step) {
    shown_ = blend(before_, now_, std::clamp(step - (trial_->steps() - 1), 0.0, 1.0));
}

void Replay::rewind() {
    trial_ = std::make_unique<Trial>(*model_, settings_, seed_, Detail::all_neurons);
    const Pose at_birth = pose_of(trial_->creature(), trial_->arena());
    trial_->settle();
    next_event_ = 0;
    holds_.clear();
    apply_due_events();
    // A body that tore while it settled has no pose worth drawing, so it is shown as it was born.
    shown_ = before_ = now_ = trial_->is_stable() ? pose_of(trial_->creature(), trial_->arena()) : at_birth;
    trail_ = {now_.centre};
    signals_ = {now_.outputs};
}

void Replay::record(const Event& event) {
    // A drag whose end is cut off with the rest must still end.
    if (next_event_ < events_.size()) {
        events_.resize(next_event_);
        events_.push_back({event.step, Event::Kind::let_go});
    }
    events_.push_back(event);
    apply_due_events();
}

void Replay::apply_due_events() {
    Creature& creature = trial_->creature();
    for (; next_event_ < events_.size() && events_[next_event_].step <= trial_->steps(); ++next_event_) {
        const auto& [step, kind, index, value] = events_[next_event_];
        switch (kind) {
            case Event::Kind::hold:
                creature.brain().hold(index, value ? std::optional{value->x} : std::nullopt);
                holds_.erase(index);
                if (value) holds_[index] = value->x;
                break;
            case Event::Kind::pull:
                creature.body().pull(index, value);
                break;
            case Event::Kind::pull_object:
                trial_->arena().objects[index].body->pull(0, value);
                break;
            case Event::Kind::let_go:
                creature.body().pull(0, std::nullopt);
                for (PlacedObject& placed : trial_->arena().objects) placed.body->pull(0, std::nullopt);
                break;
        }
    }
}

}  // namespace phasmid
