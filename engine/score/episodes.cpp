#include "engine/score/episodes.h"

#include "base/format.h"
#include "base/math.h"

namespace phasmid {
namespace {

// Readings are clipped to these, as learning algorithms want bounds.
constexpr double greatest_reading = 1000;
constexpr double widest_angle = 2 * math::pi;
constexpr double fastest_turn = 100;

bool is_settling(const Trial& trial) {
    return trial.is_settling() && !trial.is_over();
}

bool is_under_way(const Trial& trial) {
    return !trial.is_over();
}

Episodes::Ending ending_of(const Trial& trial) {
    if (!trial.is_over()) return Episodes::Ending::none;
    const bool is_final = trial.is_decided() || trial.has_starved() || !is_scored(trial.result().outcome);
    return is_final ? Episodes::Ending::final : Episodes::Ending::time_up;
}

}  // namespace

Episodes::Episodes(Model model, const Settings& settings, int count)
    : model_(std::move(model)),
      settings_(settings.simulation),
      seed_(settings.seed),
      fitness_(Fitness::compile(settings.maximize).value()),
      episodes_(count) {
    const std::vector<Neuron>& neurons = model_.brain.neurons;
    for (int i = 0; i < std::ssize(neurons); ++i) {
        if (!neurons[i].is(Role::receptor) || !can_run(neurons[i])) continue;
        const Interval range = receptors_.emplace_back(model_, i).type->range;
        readings_.push_back({fmt::format("n{}.{}", i, neurons[i].class_name),
                             {std::max(range.low, -greatest_reading), std::min(range.high, greatest_reading)}});
    }
    const std::vector<int> muscles = acting_muscles(model_);
    for (const int i : muscles) {
        muscles_.emplace_back(neurons[i].joint, axis_of(neurons[i]));
        readings_.push_back({fmt::format("n{}.angle", i), {-widest_angle, widest_angle}});
    }
    for (const int i : muscles) readings_.push_back({fmt::format("n{}.speed", i), {-fastest_turn, fastest_turn}});
}

void Episodes::unpack() {
    for (Pack& pack : packs_) pack.release_unless([](const Trial& /*trial*/) { return false; });
    unpacked_.clear();
}

void Episodes::pack(bool (*is_wanted)(const Trial&)) {
    std::vector<Trial*> waiting;
    for (const Episode& episode : episodes_) {
        Trial* trial = episode.trial.get();
        if (trial != nullptr && is_wanted(*trial)) (trial->is_alone() ? waiting : unpacked_).push_back(trial);
    }
    for (std::size_t first = 0, next = 0; first < waiting.size(); ++next) {
        if (next == packs_.size()) packs_.push_back({std::make_unique<Lockstep>(best_instructions())});
        auto& [lockstep, trials] = packs_[next];
        const std::size_t size = std::min<std::size_t>(
            waiting.size() - first, lockstep->capacity(Convoy::kind_of(waiting[first]->arena().world)));
        std::vector<Lockstep::Member> members;
        for (Trial* trial : std::span{waiting}.subspan(first, size))
            members.push_back({&trials.emplace_back(trial)->arena(), &trial->rules()});
        lockstep->load(members);
        first += size;
    }
}

bool Episodes::step_packs(bool (*goes_on)(const Trial&)) {
    for (Trial* trial : unpacked_) trial->step();
    std::erase_if(unpacked_, [&](const Trial* trial) { return !goes_on(*trial); });
    bool has_more = !unpacked_.empty();
    for (Pack& pack : packs_) {
        if (pack.trials.empty()) continue;
        pack.lockstep->step();
        pack.release_unless(goes_on);
        has_more = has_more || !pack.trials.empty();
    }
    return has_more;
}

void Episodes::Pack::release_unless(bool (*goes_on)(const Trial&)) {
    for (int lane = 0; lane < std::ssize(trials); ++lane) {
        if (trials[lane] == nullptr || goes_on(*trials[lane])) continue;
        lockstep->release(lane);
        trials[lane] = nullptr;
    }
    if (std::ranges::count(trials, nullptr) == std::ssize(trials)) trials.clear();
}

void Episodes::note_angles(Episode& episode) const {
    const Body& body = episode.trial->creature().body();
    episode.angles.resize(muscles_.size());
    for (std::size_t i = 0; i < muscles_.size(); ++i)
        episode.angles[i] = body.angle(muscles_[i].first, muscles_[i].second);
}

void Episodes::begin(std::span<const int> numbers, std::span<const std::int64_t> layouts) {
    unpack();
    const std::vector<double> rest(muscles_.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        set_layout(settings_, layouts[i]);
        std::unique_ptr<Trial>& trial = episodes_[numbers[i]].trial;
        trial = std::make_unique<Trial>(model_, settings_, seed_, Detail::working_neurons);
        trial->creature().command(rest);
    }
    for (pack(is_settling); step_packs(is_settling);) {
    }
    for (const int number : numbers) {
        Episode& episode = episodes_[number];
        episode.fitness = fitness_.of(episode.trial->result()).front().value_or(0);
        note_angles(episode);
    }
    pack(is_under_way);
}

void Episodes::step(std::span<const double> signals, std::span<double> rewards, std::span<Ending> endings) {
    std::vector<double> clipped(muscles_.size());
    std::vector<std::size_t> stepped;
    stepped.reserve(episodes_.size());
    for (std::size_t i = 0; i < episodes_.size(); ++i) {
        Episode& episode = episodes_[i];
        rewards[i] = 0;
        if (episode.trial->is_over()) continue;
        for (std::size_t k = 0; k < clipped.size(); ++k)
            clipped[k] = std::clamp(signals[i * clipped.size() + k], -1.0, 1.0);
        episode.trial->creature().command(clipped);
        note_angles(episode);
        stepped.push_back(i);
    }
    step_packs(is_under_way);
    for (const std::size_t i : stepped) {
        Episode& episode = episodes_[i];
        const double fitness = fitness_.of(episode.trial->result()).front().value_or(episode.fitness);
        rewards[i] = fitness - std::exchange(episode.fitness, fitness);
    }
    for (std::size_t i = 0; i < episodes_.size(); ++i) endings[i] = ending_of(*episodes_[i].trial);
}

void Episodes::observe(std::span<float> observations) const {
    std::ranges::fill(observations, 0);
    for (std::size_t i = 0; i < episodes_.size(); ++i) {
        const Trial& trial = *episodes_[i].trial;
        if (!trial.is_stable()) continue;
        const Creature& creature = trial.creature();
        const auto put = [&](std::size_t index, double value) {
            observations[i * readings_.size() + index] =
                static_cast<float>(std::clamp(value, readings_[index].range.low, readings_[index].range.high));
        };
        for (std::size_t k = 0; k < receptors_.size(); ++k)
            put(k, creature.is_numb(receptors_[k].neuron) ? 0 : receptors_[k].value(creature, trial.arena()));
        for (std::size_t k = 0; k < muscles_.size(); ++k) {
            const double angle = creature.body().angle(muscles_[k].first, muscles_[k].second);
            put(receptors_.size() + k, angle);
            put(receptors_.size() + muscles_.size() + k, (angle - episodes_[i].angles[k]) * steps_per_second);
        }
    }
}

}  // namespace phasmid
