// The physical world's constants, in SI units. The setting table describes each field for users.
#pragma once

#include <memory>
#include <optional>

namespace phasmid {

/// A step is one step of the brain, and `substeps` steps of the physics.
inline constexpr int steps_per_second = 60;
inline constexpr double step_seconds = 1.0 / steps_per_second;

inline constexpr double earth_gravity = 9.81;
inline constexpr double usual_friction = 0.8;

struct WaterDrag {
    double across = 10;      ///< Across a stick, in N per m of stick and (m/s)².
    double along = 0.2;      ///< Along it, likewise.
    double viscosity = 0.2;  ///< In m/s, added to the speed, so that slow movement dies away too.
};

struct HeightMap;

enum class Relief { blocks, heightfield };
enum class Border { none, fence, wrap };

struct Landscape {
    Relief relief = Relief::heightfield;
    std::shared_ptr<const HeightMap> map;  ///< With none, the ground is flat whatever the relief.
    double size = 20;                      ///< The side of the square that the map and the border span.
    Border border = Border::none;
    bool has_ring = true;      ///< Of level ground, one cell wide, between the map and the square's edge.
    bool rows_ascend = false;  ///< The map's first row has the least y, and not the greatest.

    /// After how many metres the world repeats; 0 if it never does.
    [[nodiscard]] double period() const { return border == Border::wrap ? size : 0; }
    bool operator==(const Landscape&) const = default;
};

struct WorldSettings {
    double gravity = earth_gravity;
    double birth_height = 0.1;
    std::optional<double> water_level;
    double friction = usual_friction;  ///< Times a part's own.
    double drag = 0.06;                ///< Per second.
    WaterDrag water_drag;
    std::optional<double> birth_depth;  ///< In water: from 0 at the surface to 1 at the bottom.
    Landscape landscape;
    bool buoyancy_sinks = false;  ///< A part's counts as its density.
    bool is_shared = false;       ///< Its bodies collide with each other. A trial has only one.
};

enum class Solver { block, stock, springs };
enum class Sticks { rigid, elastic };

/// Of an elastic stick whose stiffness genes are 1.
struct ElasticConstants {
    double stretch_stiffness = 900;  ///< N/m
    double stretch_damping = 7.5;    ///< N s/m
    double flex_stiffness = 3600;    ///< N m/rad
    double flex_damping = 30;        ///< N m s/rad
};

/// A muscle is a damped spring between its joint's angle and a commanded angle, which chases the signal.
/// Speed and acceleration are for power 1, and scale with the power; torque scales with its square root.
struct MuscleConstants {
    double speed = 0;         ///< rad/s
    double acceleration = 0;  ///< rad/s²
    double stiffness = 0;     ///< N m/rad
    double damping = 0;       ///< N m s/rad
    double torque = 0;        ///< N m
};

struct PhysicsSettings {
    Solver solver = Solver::block;
    int substeps = 2;
    int block_iterations = 4;
    int stock_iterations = 10;
    double tear_gap = 0.5;
    MuscleConstants muscle{.speed = 9, .acceleration = 54, .stiffness = 720, .damping = 18, .torque = 216};
    bool muscles_overshoot = false;  ///< The commanded angle does not brake before its goal.
    Sticks sticks = Sticks::rigid;
    ElasticConstants elastic;
    bool self_collision = false;
    double stick_radius = 0.05;

    /// Of one physics step, in s.
    [[nodiscard]] float time_step() const { return static_cast<float>(step_seconds / substeps); }
};

}  // namespace phasmid
