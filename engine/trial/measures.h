// What a trial measures. Fitness formulas, `eval --json`, the run record and the manual all read this one table.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace phasmid {

struct Model;

/// One that is not a number was not measured: the record is from before it existed.
struct Measures {
    double speed = 0;
    double displacement = 0;
    double veer = 0;
    double airborne = 0;
    double vertpos = 0;
    double distance = 0;
    double velocity = 0;
    double vertvel = 0;
    double lifespan = 0;
    double energy = 0;
    double starved = 0;
    double work = 0;
    double spent = 0;
    double contact = 0;
    double trunk_contact = 0;
    double feet = 0;
    double uprightness = 0;
    double leap = 0;
    double ascent = 0;
    double height = 0;
    double span = 0;
    double length = 0;
    double tips = 0;
    double muscles = 0;
    double parts = 0;
    double joints = 0;
    double neurons = 0;
    double connections = 0;
    std::array<double, 32> of_tasks{};  ///< Each task declares its own.

    /// By the name of a row of the table.
    [[nodiscard]] double& operator[](std::string_view name);
    [[nodiscard]] double operator[](std::string_view name) const;

    bool operator==(const Measures&) const = default;
};

/// How a measure grows with the length of a life.
enum class Growth {
    none,    ///< It tells of one moment, or of something that runs out.
    steady,  ///< It is a mean or a rate.
    linear,
};

struct MeasureInfo {
    std::string_view name;
    double Measures::* field = nullptr;  ///< Null for a task's.
    std::string_view unit;
    std::string_view help;
    Growth growth = Growth::none;
    bool is_count = false;
    std::size_t slot = 0;  ///< Of a task's, in `Measures::of_tasks`.

    [[nodiscard]] double& in(Measures& all) const { return field != nullptr ? all.*field : all.of_tasks.at(slot); }
    [[nodiscard]] double in(const Measures& all) const { return field != nullptr ? all.*field : all.of_tasks.at(slot); }
};

[[nodiscard]] std::span<const MeasureInfo> measure_table();

/// How many meet at each.
[[nodiscard]] std::vector<int> sticks_at_parts(const Model& model);

/// `measures`, with those that need only the model filled in.
[[nodiscard]] Measures with_sizes(Measures measures, const Model& model);

}  // namespace phasmid
