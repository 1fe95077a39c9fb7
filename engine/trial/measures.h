// What a trial measures. Fitness formulas, `eval --json`, the run record and the manual all read this one table.
#pragma once

#include <span>
#include <string_view>

namespace phasmid {

struct Model;

/// One that is not a number was not measured: the record is from before it existed.
struct Measures {
    double speed = 0;
    double displacement = 0;
    double airborne = 0;
    double vertpos = 0;
    double distance = 0;
    double velocity = 0;
    double vertvel = 0;
    double lifespan = 0;
    double energy = 0;
    double starved = 0;
    double eaten = 0;
    double poison_eaten = 0;
    double work = 0;
    double spent = 0;
    double approach = 0;
    double contact = 0;
    double uprightness = 0;
    double leap = 0;
    double ascent = 0;
    double progress = 0;
    double stray = 0;
    double followed = 0;
    double fidget = 0;
    double height = 0;
    double span = 0;
    double length = 0;
    double tips = 0;
    double muscles = 0;
    double parts = 0;
    double joints = 0;
    double neurons = 0;
    double connections = 0;

    bool operator==(const Measures&) const = default;
};

struct MeasureInfo {
    std::string_view name;
    double Measures::* value = nullptr;
    std::string_view unit;
    std::string_view help;
    bool is_count = false;
};

[[nodiscard]] std::span<const MeasureInfo> measure_table();

/// `measures`, with those that need only the model filled in.
[[nodiscard]] Measures with_sizes(Measures measures, const Model& model);

}  // namespace phasmid
