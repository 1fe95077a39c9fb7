#include "engine/score/match.h"

#include <mutex>

#include "engine/trial/one_life.h"

namespace phasmid {
namespace {

using Side = ContestSettings::Side;

/// One for each side that is to be taken.
std::vector<SimulationSettings> bout_worlds(const Settings& settings) {
    std::vector<SimulationSettings> worlds;
    for (SimulationSettings world : worlds_of(settings)) {
        const Side wanted = world.contest.side;
        world.contest.opponents.clear();
        world.contest.creatures = 2;
        for (const Side side : {Side::first, Side::second}) {
            world.contest.side = side;
            if (world.contest.is_on() && (wanted == Side::both || wanted == side)) worlds.push_back(world);
        }
    }
    return worlds;
}

BoutCount count_of(const TrialResult& result) {
    if (!is_scored(result.outcome)) return {.draws = 1, .spoilt = 1};
    if (result.measures["won"] > 0) return {.wins = 1};
    return result.measures["lost"] > 0 ? BoutCount{.losses = 1} : BoutCount{.draws = 1};
}

}  // namespace

double BoutCount::share() const {
    const auto bouts = static_cast<double>(wins + draws + losses);
    return bouts > 0 ? (static_cast<double>(wins) + static_cast<double>(draws) / 2) / bouts : 0.5;
}

void BoutCount::operator+=(const BoutCount& more) {
    wins += more.wins;
    draws += more.draws;
    losses += more.losses;
    spoilt += more.spoilt;
}

std::vector<BoutCount> play_pairings(std::span<const Pairing> pairings, const Settings& settings, const Crew& crew,
                                     const std::stop_token& stop) {
    const std::vector<SimulationSettings> worlds = bout_worlds(settings);
    std::vector<BoutCount> counts(pairings.size());
    std::mutex mutex;
    const auto plan = [&](std::size_t index, Errands& errands) {
        for (const SimulationSettings& world : worlds) {
            for (int repeat = 0; repeat < world.lives(); ++repeat) {
                const auto begin = [&, pair = pairings[index], repeat] {
                    return std::make_unique<Trial>(
                        std::vector<Entrant>{{*pair.first, world.physics}, {*pair.second, world.physics}}, world,
                        settings.seed, Detail::working_neurons, repeat, stop);
                };
                errands.push_back(one_life(begin, [&, index](const Trial& trial) {
                    const BoutCount count = count_of(trial.result());
                    const std::scoped_lock lock{mutex};
                    counts[index] += count;
                }));
            }
        }
    };
    run_errands(pairings.size(), plan, crew, stop);
    return counts;
}

std::vector<std::vector<BoutCount>> play_round_robin(std::span<const Model> models, const Settings& settings,
                                                     const Crew& crew, const std::stop_token& stop) {
    std::vector<Pairing> pairings;
    for (std::size_t i = 0; i < models.size(); ++i) {
        for (std::size_t j = i + 1; j < models.size(); ++j) pairings.push_back({&models[i], &models[j]});
    }
    const std::vector<BoutCount> counts = play_pairings(pairings, settings, crew, stop);
    std::vector table(models.size(), std::vector<BoutCount>(models.size()));
    for (std::size_t k = 0; k < pairings.size(); ++k) {
        const auto i = pairings[k].first - models.data();
        const auto j = pairings[k].second - models.data();
        table[i][j] = counts[k];
        table[j][i] = counts[k].reversed();
    }
    return table;
}

}  // namespace phasmid
