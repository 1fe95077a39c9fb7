#include "engine/trial/measures.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

#include "engine/trial/task.h"
#include "genotype/model.h"

namespace phasmid {

namespace {

/// The tasks' measures come between these and the next.
constexpr auto measures_of_living = std::to_array<MeasureInfo>({
    {"speed", &Measures::speed, "m/s", "`displacement` over `trial.duration`.", Growth::steady},
    {"displacement", &Measures::displacement, "m",
     "Horizontal distance of the centre of mass from first to last scored step.", Growth::linear},
    {"veer", &Measures::veer, "rad/s",
     "How fast its way turns, from the second third of `trial.duration` to the last. 0 is straight.", Growth::steady},
    {"airborne", &Measures::airborne, "", "Share of the steps in which no part touches the ground.", Growth::steady},
    {"vertpos", &Measures::vertpos, "m", "Mean height of the centre over the samples.", Growth::steady},
    {"distance", &Measures::distance, "m", "Length of the centre's path from sample to sample, in three dimensions.",
     Growth::linear},
    {"velocity", &Measures::velocity, "m/step", "`distance` over `lifespan`.", Growth::steady},
    {"vertvel", &Measures::vertvel, "m/step", "The centre's movement up and down between samples, over `lifespan`.",
     Growth::steady},
    {"lifespan", &Measures::lifespan, "steps", "Scored steps lived.", Growth::none, true},
    {"energy", &Measures::energy, "", "Energy left at the end, as a share of that at birth."},
    {"starved", &Measures::starved, "", "1 if the creature starved before `trial.duration` was up, and else 0."},
    {"work", &Measures::work, "J", "Mechanical work of the muscles, braking included.", Growth::linear},
    {"spent", &Measures::spent, "", "Energy used by living and moving, less what was assimilated.", Growth::linear},
    {"contact", &Measures::contact, "", "Mean share of the parts that touch the ground.", Growth::steady},
    {"trunk_contact", &Measures::trunk_contact, "",
     "Share of the steps in which a part that is no tip touches the ground.", Growth::steady},
    {"feet", &Measures::feet, "", "Number of tips that step: each is on the ground for 10% to 90% of the time.",
     Growth::none, true},
    {"uprightness", &Measures::uprightness, "",
     "Mean cosine of the middle part's tilt from how it woke: 1 upright, -1 upside down.", Growth::steady},
    {"leap", &Measures::leap, "m", "The greatest height of the lowest part above the ground."},
    {"ascent", &Measures::ascent, "m", "How much higher the ground under the centre is at the end than at the start."},
});

constexpr auto measures_of_build = std::to_array<MeasureInfo>({
    {"height", &Measures::height, "m", "Mean height of the highest part above the lowest.", Growth::steady},
    {"span", &Measures::span, "m", "Mean width of the level circle about the centre that holds all the parts.",
     Growth::steady},
    {"length", &Measures::length, "m", "All the sticks, end to end."},
    {"tips", &Measures::tips, "", "Number of parts with only one stick: the ends of limbs.", Growth::none, true},
    {"muscles", &Measures::muscles, "", "Number of muscles.", Growth::none, true},
    {"parts", &Measures::parts, "", "Number of parts.", Growth::none, true},
    {"joints", &Measures::joints, "", "Number of joints.", Growth::none, true},
    {"neurons", &Measures::neurons, "", "Number of neurons, receptors and muscles included.", Growth::none, true},
    {"connections", &Measures::connections, "", "Number of connections.", Growth::none, true},
});

const MeasureInfo& measure_named(std::string_view name) {
    const auto found = std::ranges::find(measure_table(), name, &MeasureInfo::name);
    if (found == measure_table().end()) throw std::logic_error{"there is no such measure"};
    return *found;
}

}  // namespace

std::span<const MeasureInfo> measure_table() {
    static const std::vector<MeasureInfo> table = [] {
        std::vector<MeasureInfo> rows{measures_of_living.begin(), measures_of_living.end()};
        for (const TaskKind& task : task_table()) {
            for (const auto& [name, unit, help, growth] : task.measures)
                rows.push_back({.name = name,
                                .unit = unit,
                                .help = help,
                                .growth = growth,
                                .slot = rows.size() - measures_of_living.size()});
        }
        rows.insert(rows.end(), measures_of_build.begin(), measures_of_build.end());
        return rows;
    }();
    return table;
}

double& Measures::operator[](std::string_view name) {
    return measure_named(name).in(*this);
}

double Measures::operator[](std::string_view name) const {
    return measure_named(name).in(*this);
}

std::vector<int> sticks_at_parts(const Model& model) {
    std::vector<int> sticks(model.parts.size());
    for (const Joint& joint : model.joints) {
        ++sticks[joint.part1];
        ++sticks[joint.part2];
    }
    return sticks;
}

Measures with_sizes(Measures measures, const Model& model) {
    measures.length = 0;
    for (const Joint& joint : model.joints)
        measures.length += glm::distance(model.parts[joint.part1].position, model.parts[joint.part2].position);
    measures.tips = static_cast<double>(std::ranges::count(sticks_at_parts(model), 1));
    measures.muscles = static_cast<double>(
        std::ranges::count_if(model.brain.neurons, [](const Neuron& n) { return n.is(Role::muscle); }));
    measures.parts = static_cast<double>(model.parts.size());
    measures.joints = static_cast<double>(model.joints.size());
    measures.neurons = static_cast<double>(model.brain.neurons.size());
    measures.connections = static_cast<double>(model.brain.connections.size());
    return measures;
}

}  // namespace phasmid
