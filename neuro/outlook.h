// What a mind or a temperament is told of the world, and what it answers. All of it is in the horizontal plane, in the
// world's axes: neither layer knows anything of bodies.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace phasmid {

using Vec2 = glm::dvec2;

/// Both layers take stock this often.
inline constexpr double tick_seconds = 0.25;

/// Never used twice in one world. 0 is nothing.
using ThingId = std::int64_t;

/// The first four are the kinds of food. What each does to its eater is up to the world.
enum class Category : std::uint8_t { fruit, berry, herb, fungus, corpse, kin, stranger, wall, water, hand };

inline constexpr auto category_names = std::to_array<std::string_view>(
    {"fruit", "berry", "herb", "fungus", "corpse", "kin", "stranger", "wall", "water", "hand"});
inline constexpr int food_kinds = 4;

[[nodiscard]] constexpr bool is_food(Category category) {
    return static_cast<int>(category) < food_kinds;
}

[[nodiscard]] constexpr bool is_creature(Category category) {
    return category == Category::kin || category == Category::stranger;
}

enum class Sex : std::uint8_t { female, male };

/// What the other is to the one who perceives it.
enum class Relation : std::uint8_t { none, parent, child, sibling };

/// One thing within range. A wall or water is placed at its nearest point.
struct Percept {
    ThingId id = 0;
    Category category = Category::fruit;
    Vec2 offset{0};       ///< From the perceiver to it, in m.
    double distance = 0;  ///< The length of `offset`.
    double closing = 0;   ///< Its own speed towards the perceiver, in m/s.
    double value = 0;     ///< As a meal, of which 1 is an ordinary one. For a creature, that of its corpse.

    // Of a creature.
    double strength = 0;
    double carried = 0;  ///< The value of what it carries.
    Relation relation = Relation::none;
    bool is_other_sex = false;
    int obedience = 0;  ///< Under the perceiver's own order: 1 if it obeys, -1 if it does not. Otherwise 0.
};

struct Outlook {
    std::span<const Percept> things;  ///< In order of id. Some may be beyond a temperament's own radius.
    double range = 12;                ///< Of the senses, in m.
    Vec2 position{0};
    Vec2 facing{1, 0};  ///< A unit vector.
    double body_length = 1;
    double strength = 1;
    double hunger = 0;     ///< From 0, when it can hold no more energy, to 1.
    double age = 0;        ///< As a share of the longest life.
    double exertion = 0;   ///< How hard its muscles worked in the last tick, from 0 to 1.
    double edge_near = 0;  ///< From 0 to 1, at the brink of a drop.
    bool is_falling = false;
    bool is_carrying = false;
};

/// What to do on reaching the target.
enum class Act : std::uint8_t { none, eat, strike, grip, release, court, signal, rest, stay };

inline constexpr auto act_names =
    std::to_array<std::string_view>({"none", "eat", "strike", "grip", "release", "court", "signal", "rest", "stay"});

/// It holds from one tick to the next.
struct Intent {
    Vec2 heading{0};     ///< Where it wants to go: a unit vector, or 0 for nowhere.
    double urgency = 0;  ///< From 0 to 1.
    double near = 0;     ///< From 0, out of range, to 1, at the goal.
    Act act = Act::none;
    ThingId target = 0;  ///< To grip a creature is to take what it carries.
};

}  // namespace phasmid
