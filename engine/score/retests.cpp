#include "engine/score/retests.h"

#include <algorithm>
#include <cmath>

#include "engine/settings/stages.h"

namespace phasmid {
namespace {

constexpr int plain_lives = 6;
constexpr int random_lives = 32;
constexpr int long_random_lives = 8;
constexpr int first_unused_repeat = 1000;
constexpr int lengthening = 10;
constexpr int twins = 8;

double share_kept(std::optional<double> fitness, double usual) {
    if (usual == 0) return fitness >= 0 ? 1 : 0;
    return fitness ? std::max(0.0, 1 - (usual - *fitness) / std::abs(usual)) : 0;
}

/// A fence bounds how far a creature gets, and food that does not grow again bounds its meals.
Growth growth_in(const SimulationSettings& world, const MeasureInfo& measure) {
    const auto is_any = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, measure.name) > 0;
    };
    const bool is_bounded =
        (world.world.landscape.border == Border::fence && is_any({"speed", "displacement"})) ||
        ((world.food.count == 0 || !world.food.regrows) && is_any({"eaten", "poison_eaten", "approach"}));
    return is_bounded ? Growth::none : measure.growth;
}

/// The usual life, as it would be at the pace of a long one. Nobody starves in that.
TrialResult life_at_long_pace(const Model& model, SimulationSettings world, std::uint64_t seed, int repeat,
                              const std::stop_token& stop) {
    TrialResult life = run_trial(model, world, seed, repeat, stop);
    if (life.outcome != Outcome::ok) return life;
    world.trial.duration *= lengthening;
    world.energy.starves = false;
    const TrialResult whole = run_trial(model, world, seed, repeat, stop);
    life.outcome = whole.outcome;
    for (const MeasureInfo& measure : measure_table()) {
        if (const Growth growth = growth_in(world, measure); growth != Growth::none)
            measure.in(life.measures) = measure.in(whole.measures) / (growth == Growth::linear ? lengthening : 1);
    }
    return life;
}

}  // namespace

Retests::Retests(const Model& model, const Settings& settings, double fitness, std::stop_token stop)
    : model_(model),
      settings_(settings),
      stop_(std::move(stop)),
      evaluator_(settings, stop_),
      is_random_(std::ranges::any_of(evaluator_.worlds(), has_random_layout)),
      usual_{fitness} {
    for (int left = layouts_for(settings, is_random_ ? random_lives : plain_lives); left > 0; --left)
        usual_.push_back(fitness_in(worlds_in(usual_.size())));
}

std::vector<SimulationSettings> Retests::worlds_in(std::size_t layout) const {
    std::vector<SimulationSettings> worlds{evaluator_.worlds().begin(), evaluator_.worlds().end()};
    for (SimulationSettings& world : worlds) {
        if (layout > 0) set_layout(world, world.trial.layout + auditing_layouts + static_cast<std::int64_t>(layout));
    }
    return worlds;
}

std::optional<double> Retests::fitness_in(std::vector<SimulationSettings> worlds) const {
    return Evaluator{settings_, std::move(worlds), stop_}(model_).fitness.front();
}

double Retests::share_of(std::span<const std::optional<double>> values) const {
    return share_kept(mean_fitness(values), mean_fitness(std::span{usual_}.first(values.size())).value());
}

double Retests::kept_after(const std::function<void(SimulationSettings&)>& change) const {
    std::vector<std::optional<double>> values;
    while (values.size() < (is_random_ ? usual_.size() : 1)) {
        std::vector<SimulationSettings> worlds = worlds_in(values.size());
        std::ranges::for_each(worlds, change);
        values.push_back(fitness_in(std::move(worlds)));
    }
    return share_of(values);
}

double Retests::usual_mean() const {
    return is_random_ ? mean_fitness(usual_).value() : *usual_.front();
}

double Retests::kept_by_twins() const {
    double sum = 0;
    for (int twin = 1; twin <= twins; ++twin) {
        sum += kept_after([&](SimulationSettings& world) { world.birth.twin = twin; });
    }
    return sum / twins;
}

double Retests::kept_when_disturbed() const {
    const int count = is_random_ ? random_lives : plain_lives;
    double sum = 0;
    for (int i = 0; i < count; ++i) {
        std::vector<TrialResult> lives;
        for (SimulationSettings world : evaluator_.worlds()) {
            world.trial.disturbance = std::max(world.trial.disturbance, TrialSettings{}.disturbance);
            lives.push_back(run_trial(model_, world, settings_.seed, first_unused_repeat + i, stop_));
            if (!is_scored(lives.back().outcome)) break;
        }
        sum += share_kept(evaluator_.combine(lives).fitness.front(), usual_mean());
    }
    return sum / count;
}

double Retests::kept_unseen() const {
    return share_kept(mean_fitness(std::span{usual_}.subspan(1)), *usual_.front());
}

std::optional<double> Retests::kept_long() const {
    if (std::ranges::any_of(evaluator_.worlds(), [](const SimulationSettings& s) { return s.trial.until_death; }))
        return std::nullopt;
    std::vector<std::optional<double>> values;
    while (std::ssize(values) < (is_random_ ? layouts_for(settings_, long_random_lives) : 1)) {
        std::vector<TrialResult> lives;
        for (const SimulationSettings& world : worlds_in(values.size())) {
            for (int repeat = 0; repeat < world.lives() && (lives.empty() || is_scored(lives.back().outcome)); ++repeat)
                lives.push_back(life_at_long_pace(model_, world, settings_.seed, repeat, stop_));
        }
        values.push_back(evaluator_.combine(lives).fitness.front());
    }
    return share_of(values);
}

std::map<std::string, double> Retests::reliance() const {
    std::map<std::string, double> losses;
    if (!has_something_to_keep()) return losses;
    for (const Neuron& neuron : model_.brain.neurons) {
        if (!neuron.is(Role::receptor) || losses.contains(neuron.class_name)) continue;
        const double kept =
            kept_after([&](SimulationSettings& world) { world.brain.silence.push_back(neuron.class_name); });
        losses[neuron.class_name] = std::max(0.0, 1 - kept);
    }
    return losses;
}

}  // namespace phasmid
