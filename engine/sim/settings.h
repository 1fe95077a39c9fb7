// All that a creature's life depends on, besides its genotype and the seed.
// The setting table describes each field for users.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/geometry.h"
#include "neuro/outlook.h"
#include "physics/settings.h"

namespace phasmid {

struct Model;

struct BrainSettings {
    double initial_noise = 0.01;
    double noise = 0;
    double speed = 1;  ///< Steps of the network in each step.
    double cap = 100;
    bool mind_learns = true;
    std::vector<std::string> silence;  ///< Class names, or "bibites" for all 13.
};

struct ReceptorSettings {
    double touch_range = 1;
    double sight_range = 12;
    double touch_depth = 0;  ///< These three are among the `[legacy]` settings.
    bool cap_water = false;
    bool cap_smell = false;
};

/// Amounts and costs are per stick, so an idle life is as long at any size.
struct EnergySettings {
    double start = 10000;
    std::optional<double> capacity;
    double idle_cost = 60;    ///< Per second.
    double work_cost = 0;     ///< Per J, for the whole body.
    double load_cost = 0;     ///< Per N m s, likewise.
    double aging = 0;         ///< Seconds in which the idle cost doubles; 0 for never.
    double assimilation = 0;  ///< Per second, for an upright stick with assimilation 1.
    bool starves = false;
};

struct FoodSettings {
    int count = 0;
    std::vector<Vec3> places;
    double spread = 10;
    double clearing = 0;
    double energy = 200;
    double radius = 0.5;
    double eating_rate = 600;  ///< Per second, times a part's ingestion.
    bool regrows = true;
    std::vector<double> shares{1, 0, 0, 0};  ///< These two have a number for each kind.
    std::vector<double> sizes{1, 1, 1, 1};
    std::vector<std::string> poisonous{"berry"};
    std::vector<std::string> hallucinogenic{"fungus"};
    double poison_damage = 0.5;

    /// An ordinary meal is one ball.
    [[nodiscard]] double in_meals(double amount) const { return energy > 0 ? amount / energy : 0; }
    [[nodiscard]] double full_size(Category kind) const { return energy * sizes.at(static_cast<std::size_t>(kind)); }
};

/// Of one shape. Those at `places` come first, and then the random ones. They take the values of each list in turn.
struct ObjectSettings {
    int count = 0;
    std::vector<Vec3> places;
    double spread = 10;
    double clearing = 3;
    std::vector<Vec3> size{{1, 1, 1}};
    std::vector<double> mass{2};
    std::vector<double> friction{0.8};
    std::vector<double> density{0.5};
    std::vector<double> heading{0};  ///< In degrees.

    [[nodiscard]] int total() const { return count + static_cast<int>(places.size()); }
};

struct PathSettings {
    std::vector<Vec3> points;
    double radius = 2;
};

struct DrillSettings {
    double heading_time = 0;
    int headings = 3;
    double halt_time = 2;
};

struct TargetSettings {
    enum class Motion { none, wander, flee, route };

    Motion motion = Motion::none;
    double speed = 1;
    double radius = 1;
    double distance = 8;
    double spread = 20;
    double turning = 1;
    std::vector<Vec3> points;
};

/// Where loose objects are to be brought.
struct HomeSettings {
    std::vector<Vec3> places;
    double distance = 0;
    double radius = 2;

    [[nodiscard]] bool is_on() const { return !places.empty() || distance > 0; }
};

/// Each time takes the next item of the list that goes with it, round and round.
struct EventSettings {
    std::vector<double> shove_times;
    double shove_speed = 3;
    std::optional<double> shove_heading;  ///< In degrees.
    std::vector<double> failure_times;
    std::vector<std::int64_t> muscles{-1};  ///< In these two, -1 stands for a random one.
    std::vector<double> loss_times;
    std::vector<std::int64_t> sticks{-1};
    std::vector<double> ground_times;
    std::vector<double> frictions{0.1};

    /// Absent if there is no event.
    [[nodiscard]] std::optional<double> first_time() const;
};

inline std::optional<double> EventSettings::first_time() const {
    std::optional<double> first;
    for (const std::vector<double>* times : {&shove_times, &failure_times, &loss_times, &ground_times}) {
        for (const double time : *times) first = std::min(time, first.value_or(time));
    }
    return first;
}

struct ContestSettings {
    enum class Game { none, sumo, chase, most };
    enum class Side { both, first, second };

    struct Opponent {
        std::string genotype;
        std::shared_ptr<const Model> model;  ///< By the default rules of f1.
    };

    Game game = Game::none;
    int creatures = 2;
    std::vector<Opponent> opponents;  ///< With none, a creature meets copies of itself.
    Side side = Side::both;
    double gap = 2;
    double radius = 8;
    double reach = 0.5;
    std::string measure = "eaten";

    [[nodiscard]] bool is_on() const { return game != Game::none; }
    /// How many lives it takes to meet all the opponents.
    [[nodiscard]] int meetings() const {
        return is_on() ? std::max(1, (static_cast<int>(opponents.size()) + creatures - 2) / (creatures - 1)) : 1;
    }
};

struct BirthSettings {
    enum class Place { centre, random };
    enum class Heading { fixed, halves, quarters, eighths, any };

    Place place = Place::centre;
    Heading heading = Heading::fixed;
    double shape_noise = 0;
    double velocity_noise = 0;
    int twin = 0;  ///< No setting. Above 0 it moves each part by up to a nanometre, and changes nothing else.
};

struct TrialSettings {
    enum class Combine { mean, worst };

    double settle = 5;
    double settle_drag = 3;
    double still_time = 0.5;
    double still_distance = 0.003;
    double duration = 20;
    bool until_death = false;
    int sample_steps = 1;
    int repeats = 1;
    std::int64_t layout = 0;
    Combine combine = Combine::worst;
    double disturbance = 0.05;
    std::vector<int> further_substeps{5};  ///< Lives take turns at `physics.substeps` and then at each of these.
    bool strict = false;
};

struct SimulationSettings {
    WorldSettings world;
    PhysicsSettings physics;
    BrainSettings brain;
    ReceptorSettings receptors;
    EnergySettings energy;
    FoodSettings food;
    PathSettings path;
    DrillSettings drill;
    TargetSettings target;
    HomeSettings home;
    EventSettings events;
    ContestSettings contest;
    BirthSettings birth;
    TrialSettings trial;
    ObjectSettings balls;
    ObjectSettings boxes;
    ObjectSettings ramps{.size = {{4, 4, 1}}, .mass = {0}};

    [[nodiscard]] bool has_springs() const { return physics.solver == Solver::springs; }
    /// At least one at each step size, and one with each opponent.
    [[nodiscard]] int lives() const {
        return std::max({trial.repeats, has_springs() ? 1 : static_cast<int>(trial.further_substeps.size()) + 1,
                         contest.meetings()});
    }
    [[nodiscard]] bool can_starve() const { return energy.starves || trial.until_death; }
    [[nodiscard]] int object_count() const { return balls.total() + boxes.total() + ramps.total(); }
    [[nodiscard]] bool has_objects() const { return object_count() > 0; }
    /// A creature that is by itself in such a world can be `Company::alone`.
    [[nodiscard]] bool suits_lanes() const {
        return physics.solver != Solver::stock && !physics.self_collision && !has_objects() && !contest.is_on() &&
               events.loss_times.empty();
    }
    /// A task may end a life before its time.
    [[nodiscard]] bool can_be_decided() const { return home.is_on() || contest.is_on(); }
};

/// The nearest whole number of steps.
[[nodiscard]] constexpr int to_steps(double seconds) {
    return static_cast<int>(seconds * steps_per_second * 2 + 1) / 2;
}

}  // namespace phasmid
