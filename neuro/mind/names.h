// What a mind's numbers stand for. They are those of Creatures 1 and 2, so that an imported genome makes sense.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "neuro/outlook.h"

namespace phasmid::mind {

namespace lobe {
enum : std::uint8_t { perception, drive, source, verb, noun, sense, decision, attention, concepts, regulator };
}
inline constexpr auto lobe_names = std::to_array<std::string_view>(
    {"perception", "drive", "source", "verb", "noun", "sense", "decision", "attention", "concept", "regulator"});

namespace drive {
enum : std::uint8_t {
    pain = 0,
    hunger = 2,
    sleepiness = 6,
    loneliness = 7,
    fear = 9,
    anger = 11,
    sex = 12,
    thirst = 15
};
}
inline constexpr auto drive_names = std::to_array<std::string_view>(
    {"pain", "longing", "hunger", "cold", "heat", "tiredness", "sleepiness", "loneliness", "crowding", "fear",
     "boredom", "anger", "sex", "injury", "suffocation", "thirst", "stress"});

/// `bite` and `hit` are Creatures 2's own cells for eating and striking.
namespace action {
enum : std::uint8_t {
    idle,
    eat,
    court,
    strike,
    approach,
    retreat,
    grip,
    release,
    signal,
    rest,
    left,
    right,
    bite,
    hit
};
}
inline constexpr auto action_names =
    std::to_array<std::string_view>({"idle", "eat", "court", "strike", "approach", "retreat", "grip", "release",
                                     "signal", "rest", "left", "right", "bite", "hit"});

namespace sense {
enum : std::uint8_t {
    patted,
    slapped,
    bumped,
    near_wall,
    user_spoke = 5,
    creature_spoke,
    kin_spoke,
    it_approaches = 10,
    it_retreats,
    it_is_near,
    it_is_creature = 15,
    it_is_sibling,
    it_is_parent,
    it_is_child,
    it_is_other_sex,
    pushed,
    hit,
    it_is_kin,
    near_edge = 28,
    falling = 30
};
}
/// A cell with no meaning has no name.
inline constexpr auto sense_names = std::to_array<std::string_view>({"patted",
                                                                     "slapped",
                                                                     "bumped",
                                                                     "near_wall",
                                                                     "",
                                                                     "user_spoke",
                                                                     "creature_spoke",
                                                                     "kin_spoke",
                                                                     "heard",
                                                                     "saw",
                                                                     "it_approaches",
                                                                     "it_retreats",
                                                                     "it_is_near",
                                                                     "",
                                                                     "it_is_object",
                                                                     "it_is_creature",
                                                                     "it_is_sibling",
                                                                     "it_is_parent",
                                                                     "it_is_child",
                                                                     "it_is_other_sex",
                                                                     "pushed",
                                                                     "hit",
                                                                     "it_is_kin",
                                                                     "",
                                                                     "",
                                                                     "",
                                                                     "",
                                                                     "",
                                                                     "near_edge",
                                                                     "",
                                                                     "falling",
                                                                     ""});

/// Having done action n, up to `rest`, is `did + n`.
namespace stimulus {
enum : std::uint8_t {
    failed,
    patted,
    courted,
    slapped,
    struck,
    bumped = 7,
    saw,
    user_spoke = 10,
    heard,
    did,
    sleeping = 22,
    travelled
};
}
inline constexpr auto stimulus_names = std::to_array<std::string_view>(
    {"failed",   "patted",      "courted",    "slapped",    "struck",       "",
     "",         "bumped",      "saw",        "",           "user_spoke",   "heard",
     "did_idle", "did_eat",     "did_court",  "did_strike", "did_approach", "did_retreat",
     "did_grip", "did_release", "did_signal", "did_rest",   "sleeping",     "travelled"});

/// Those that the world gives. Drive d is chemical 1 + d, its raiser 17 + d and its reducer 33 + d.
namespace chemical {
enum : std::uint8_t { hunger = 3, pain_raiser = 17, hunger_reducer = 35, starch = 57, hallucinogen = 169 };
}

/// Empty if it has none.
[[nodiscard]] std::string_view chemical_name(int number);

/// The source, noun and attention lobes have a cell for each `Category`, and others that only a vision can fire.
inline constexpr int category_cells = 40;

[[nodiscard]] constexpr int cell_of(Category category) {
    constexpr auto cells = std::to_array({6, 15, 4, 7, 11, 36, 37, 10, 3, 1});
    static_assert(cells.size() == category_names.size());
    return cells[static_cast<int>(category)];
}

[[nodiscard]] std::optional<Category> category_at(int cell);

/// These two give the number where there is no name.
[[nodiscard]] std::string lobe_name(int number);
[[nodiscard]] std::string cell_name(int lobe_number, int cell);

}  // namespace phasmid::mind
