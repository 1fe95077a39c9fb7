#include "engine/score/retests.h"

#include <algorithm>
#include <cmath>

#include "engine/settings/stages.h"
#include "engine/trial/one_life.h"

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

void lengthen(SimulationSettings& world) {
    world.trial.duration *= lengthening;
    world.energy.starves = false;
}

/// The usual life, as it would be at the pace of a long one. Nobody starves in that.
TrialResult at_long_pace(TrialResult life, const TrialResult& whole, const SimulationSettings& world) {
    if (life.outcome != Outcome::ok) return life;
    life.outcome = whole.outcome;
    for (const MeasureInfo& measure : measure_table()) {
        if (const Growth growth = growth_in(world, measure); growth != Growth::none)
            measure.in(life.measures) = measure.in(whole.measures) / (growth == Growth::linear ? lengthening : 1);
    }
    return life;
}

}  // namespace

Testbed::Testbed(const Settings& given, const std::stop_token& stop_token)
    : settings(given),
      stop(stop_token),
      evaluator(given, stop_token),
      is_random(std::ranges::any_of(evaluator.worlds(), has_random_layout)),
      layouts(1 + layouts_for(given, is_random ? random_lives : plain_lives),
              {evaluator.worlds().begin(), evaluator.worlds().end()}) {
    for (std::int64_t layout = 1; layout < std::ssize(layouts); ++layout) {
        for (SimulationSettings& world : layouts[layout])
            set_layout(world, world.trial.layout + auditing_layouts + layout);
    }
}

Retests::Retests(const Model& model, const Testbed& testbed, Errands& errands)
    : model_(model), testbed_(testbed), usual_(testbed.layouts.size()) {
    const std::size_t count = testbed.settings.fitness_function.empty() ? usual_.size() : 1;
    for (std::size_t i = 0; i < count; ++i) {
        const auto done = [&found = usual_[i]](Evaluation evaluation) { found = std::move(evaluation); };
        testbed.evaluator.plan({.model = &model, .done = done, .worlds = testbed.layouts[i]}, errands);
    }
}

std::optional<double> Retests::fitness() const {
    return testbed_.settings.fitness_function.empty() ? usual_.front().fitness.front() : std::nullopt;
}

Retests::Values Retests::usual(std::size_t count) const {
    Values values;
    for (const Evaluation& evaluation : std::span{usual_}.first(count)) values.push_back(evaluation.fitness.front());
    return values;
}

double Retests::usual_mean() const {
    return mean_fitness(usual(testbed_.is_random ? usual_.size() : 1)).value();
}

double Retests::share_of(const Values& values) const {
    return share_kept(mean_fitness(values), mean_fitness(usual(values.size())).value());
}

std::optional<double> Retests::fitness_of(std::vector<TrialResult> lives) const {
    const auto failed = std::ranges::find_if_not(lives, is_scored, &TrialResult::outcome);
    if (failed != lives.end()) lives.erase(failed + 1, lives.end());
    return testbed_.evaluator.combine(lives).fitness.front();
}

std::span<const SimulationSettings> Retests::changed(std::size_t layout,
                                                     const std::function<void(SimulationSettings&)>& change) {
    std::ranges::for_each(worlds_.emplace_back(testbed_.layouts[layout]), change);
    return worlds_.back();
}

const TrialResult* Retests::plan_life(const SimulationSettings& world, int repeat, Errands& errands) {
    TrialResult& result = lives_.emplace_back();
    errands.push_back(one_life(model_, world, testbed_.settings.seed, repeat, testbed_.stop,
                               [&result](const Trial& trial) { result = trial.result(); }));
    return &result;
}

double Retests::kept_unseen() const {
    const Values values = usual(usual_.size());
    return share_kept(mean_fitness(std::span{values}.subspan(1)), *values.front());
}

Retests::Share Retests::kept_after(const std::function<void(SimulationSettings&)>& change, Errands& errands) {
    Values& values = values_.emplace_back(testbed_.is_random ? usual_.size() : 1);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto done = [&value = values[i]](const Evaluation& evaluation) { value = evaluation.fitness.front(); };
        testbed_.evaluator.plan({.model = &model_, .done = done, .worlds = changed(i, change)}, errands);
    }
    return [this, &values] { return share_of(values); };
}

Retests::Share Retests::kept_by_twins(Errands& errands) {
    std::vector<Share> shares;
    for (int twin = 1; twin <= twins; ++twin)
        shares.push_back(kept_after([&](SimulationSettings& world) { world.birth.twin = twin; }, errands));
    return [shares] {
        double sum = 0;
        for (const Share& share : shares) sum += share();
        return sum / twins;
    };
}

Retests::Share Retests::kept_when_disturbed(Errands& errands) {
    const std::span<const SimulationSettings> worlds = changed(0, [](SimulationSettings& world) {
        world.trial.disturbance = std::max(world.trial.disturbance, TrialSettings{}.disturbance);
    });
    std::vector<std::vector<const TrialResult*>> starts(testbed_.is_random ? random_lives : plain_lives);
    for (int i = 0; i < std::ssize(starts); ++i) {
        for (const SimulationSettings& world : worlds)
            starts[i].push_back(plan_life(world, first_unused_repeat + i, errands));
    }
    return [this, starts] {
        double sum = 0;
        for (const std::vector<const TrialResult*>& start : starts) {
            std::vector<TrialResult> lives;
            lives.reserve(start.size());
            for (const TrialResult* life : start) lives.push_back(*life);
            sum += share_kept(fitness_of(std::move(lives)), usual_mean());
        }
        return sum / static_cast<double>(starts.size());
    };
}

Retests::Share Retests::kept_long(Errands& errands) {
    if (std::ranges::any_of(testbed_.layouts.front(),
                            [](const SimulationSettings& s) { return s.trial.until_death || s.can_be_decided(); }))
        return nullptr;
    struct Pair {
        const TrialResult* usual;
        const TrialResult* whole;
        const SimulationSettings* world;
    };
    std::vector<std::vector<Pair>> layouts(testbed_.is_random ? layouts_for(testbed_.settings, long_random_lives) : 1);
    for (std::size_t layout = 0; layout < layouts.size(); ++layout) {
        const SimulationSettings* longer = changed(layout, lengthen).data();
        for (const SimulationSettings& world : testbed_.layouts[layout]) {
            for (int repeat = 0; repeat < world.lives(); ++repeat)
                layouts[layout].push_back(
                    {plan_life(world, repeat, errands), plan_life(*longer, repeat, errands), &world});
            ++longer;
        }
    }
    return [this, layouts] {
        Values values;
        for (const std::vector<Pair>& pairs : layouts) {
            std::vector<TrialResult> lives;
            lives.reserve(pairs.size());
            for (const Pair& pair : pairs) lives.push_back(at_long_pace(*pair.usual, *pair.whole, *pair.world));
            values.push_back(fitness_of(std::move(lives)));
        }
        return share_of(values);
    };
}

std::map<std::string, Retests::Share> Retests::kept_without_senses(Errands& errands) {
    std::map<std::string, Share> shares;
    for (const Neuron& neuron : model_.brain.neurons) {
        if (!neuron.is(Role::receptor) || shares.contains(neuron.class_name)) continue;
        shares[neuron.class_name] =
            kept_after([&](SimulationSettings& world) { world.brain.silence.push_back(neuron.class_name); }, errands);
    }
    return shares;
}

}  // namespace phasmid
