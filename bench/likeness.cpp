// How well Framsticks' own creatures do here: phasmid_bench_likeness FOLDER [KEY=VALUE...]
//
// The folder has vertpos.gen, velocity.gen, walking.gen, swimming.gen and sim/eval-allcriteria_new.sim. The constants
// of framsticks.toml were fitted on the entries with an even index, so it is the odd ones that show what carries over.
#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>

#include "base/format.h"
#include "base/text.h"
#include "base/workers.h"
#include "engine/run/inputs.h"
#include "engine/score/evaluation.h"
#include "genotype/pool/source.h"

namespace phasmid::likeness {
namespace {

constexpr int journey_steps = 3000;
constexpr double far = 5;  // Body lengths.
constexpr int scrambles = 5;

struct Sample {
    Model model;
    double recorded = 0;
};

using Halves = std::array<std::vector<Sample>, 2>;

Halves read_halves(const std::filesystem::path& file) {
    Halves halves;
    const GenePool pool = read_source(file.string()).value();
    for (std::size_t i = 0; i < pool.entries.size(); ++i) {
        const Field* fitness = pool.entries[i].object.find("fitness");
        halves[i % 2].push_back(
            {parse_entry(pool.entries[i]).value(), fitness != nullptr ? parse_real(trim(fitness->value)).value() : 0});
    }
    return halves;
}

template <class Measure>
std::vector<double> measure_each(const std::vector<Sample>& samples, const Measure& measure) {
    std::vector<double> values(samples.size());
    for_each_index(samples.size(), 0, [&](std::size_t i) { values[i] = measure(samples[i]); });
    return values;
}

/// Equal values share their mean rank.
std::vector<double> ranks_of(const std::vector<double>& values) {
    std::vector<double> ranks;
    ranks.reserve(values.size());
    for (const double value : values) {
        ranks.push_back(
            static_cast<double>(std::ranges::count_if(values, [&](double other) { return other < value; })) +
            static_cast<double>(std::ranges::count(values, value) - 1) / 2);
    }
    return ranks;
}

double rank_correlation(const std::vector<double>& a, const std::vector<double>& b) {
    const std::vector<double> x = ranks_of(a);
    const std::vector<double> y = ranks_of(b);
    const double middle = static_cast<double>(a.size() - 1) / 2;
    double xy = 0;
    double xx = 0;
    double yy = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        xy += (x[i] - middle) * (y[i] - middle);
        xx += (x[i] - middle) * (x[i] - middle);
        yy += (y[i] - middle) * (y[i] - middle);
    }
    return xy / std::sqrt(xx * yy);
}

double median_ratio(const std::vector<double>& ours, const std::vector<double>& recorded) {
    std::vector<double> ratios;
    for (std::size_t i = 0; i < ours.size(); ++i) {
        if (recorded[i] > 0) ratios.push_back(ours[i] / recorded[i]);
    }
    std::ranges::sort(ratios);
    return ratios[ratios.size() / 2];
}

void compare_records(std::string_view title, const Halves& halves, const Settings& settings,
                     double Measures::* measure) {
    const auto describe = [](const std::vector<double>& ours, const std::vector<double>& recorded) {
        return fmt::format("{:5.2f}, × {:.2f}", rank_correlation(ours, recorded), median_ratio(ours, recorded));
    };
    std::vector<double> all_ours;
    std::vector<double> all_recorded;
    fmt::print("{:<42}", title);
    for (const std::vector<Sample>& samples : halves) {
        const auto ours =
            measure_each(samples, [&](const Sample& s) { return evaluate(s.model, settings).trial.measures.*measure; });
        const auto recorded = measure_each(samples, [](const Sample& s) { return s.recorded; });
        fmt::print("{:>16}", describe(ours, recorded));
        all_ours.insert(all_ours.end(), ours.begin(), ours.end());
        all_recorded.insert(all_recorded.end(), recorded.begin(), recorded.end());
    }
    fmt::print("{:>16}\n", describe(all_ours, all_recorded));
}

/// In body lengths, which is the greatest distance between two parts. With a `scramble` above 0, each weight is given a
/// random sign.
double journey(Model model, SimulationSettings settings, int scramble) {
    Rng rng(scramble);
    for (Connection& connection : model.brain.connections) connection.weight *= scramble > 0 ? rng.sign() : 1;
    double length = 0;
    for (const Part& a : model.parts) {
        for (const Part& b : model.parts) length = std::max(length, glm::distance(a.position, b.position));
    }
    settings.trial.duration = journey_steps * step_seconds;
    settings.trial.until_death = false;
    return run_trial(model, settings, 1).measures.displacement / length;
}

void count_travellers(std::string_view title, const Halves& halves, const SimulationSettings& settings) {
    for (const bool is_scrambled : {false, true}) {
        std::array<double, 2> counts{};
        for (int scramble = is_scrambled ? 1 : 0; scramble <= (is_scrambled ? scrambles : 0); ++scramble) {
            for (const int half : {0, 1}) {
                const auto lengths =
                    measure_each(halves[half], [&](const Sample& s) { return journey(s.model, settings, scramble); });
                counts[half] += static_cast<double>(std::ranges::count_if(lengths, [](double l) { return l > far; })) /
                                (is_scrambled ? scrambles : 1);
            }
        }
        const auto share = [](double count, std::size_t of) { return fmt::format("{:.3g} of {}", count, of); };
        fmt::print("{:<42}{:>16}{:>16}{:>16}\n", is_scrambled ? "  with signs scrambled (mean of 5)" : title,
                   share(counts[0], halves[0].size()), share(counts[1], halves[1].size()),
                   share(counts[0] + counts[1], halves[0].size() + halves[1].size()));
    }
}

SimulationSettings in_open_water(SimulationSettings settings) {
    settings.world.water_level = 50;
    settings.world.birth_depth = 0.5;
    settings.trial.settle = 0;
    return settings;
}

}  // namespace
}  // namespace phasmid::likeness

int main(int argc, char** argv) {
    using namespace phasmid;
    using namespace likeness;
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    const SettingLayers layers{{(folder / "sim/eval-allcriteria_new.sim").string()},
                               {argv + std::min(argc, 2), argv + argc}};
    const Result<Settings> settings = layers.applied_to({});
    if (!settings) {
        fmt::print(stderr, "{}", describe(settings.error()));
        return 1;
    }
    fmt::print("{:<42}{:>16}{:>16}{:>16}\n", "", "fitted half", "other half", "all");
    Settings resting = *settings;
    resting.simulation.brain.silence = {"|", "@"};
    const Halves towers = read_halves(folder / "vertpos.gen");
    compare_records("resting height: rank correlation, ratio", towers, resting, &Measures::vertpos);
    compare_records("  with the muscles working", towers, *settings, &Measures::vertpos);
    compare_records("velocity: likewise", read_halves(folder / "velocity.gen"), *settings, &Measures::velocity);
    count_travellers("walkers that go 5 body lengths", read_halves(folder / "walking.gen"), settings->simulation);
    count_travellers("swimmers that do", read_halves(folder / "swimming.gen"), in_open_water(settings->simulation));
}
