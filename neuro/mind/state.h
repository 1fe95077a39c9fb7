// The inside of a `Mind`: its tissue, what couples that to the world, and the stages of a tick.
#pragma once

#include "neuro/mind/mind.h"
#include "neuro/mind/tissue.h"

namespace phasmid::mind {

inline constexpr int event_kinds = static_cast<int>(Event::shoved_right) + 1;
inline constexpr std::size_t longest_word = 32;  ///< In bytes.

/// The events of one kind since the last tick, and the source of the latest.
struct Felt {
    double amount = 0;
    ThingId source = 0;
    Category category = Category::hand;
};

/// What it keeps about a category.
struct Acquaintance {
    ThingId representative = 0;  ///< The one thing that stands for it.
    Byte weariness = 0;          ///< It has had its turn, and for a while is less striking.
    bool was_ever_seen = false;
};

struct Focus {
    int cell = -1;
    ThingId thing = 0;
    Vec2 direction{0};
    int ticks = 0;
};

enum class Ending : std::uint8_t { none, succeeded, failed };

struct Doing {
    int action = action::idle;
    int ticks = 0;
    Vec2 course{0};  ///< Of a turn.
    Ending ending = Ending::none;
    int lingering = 0;  ///< Ticks for which a finished action and its object stay in mind, to take the credit.
};

struct State {
    Tissue tissue;
    bool learns = true;
    std::array<Felt, event_kinds> felt{};
    Felt pointed;
    bool was_spoken_to = false;
    std::array<Acquaintance, category_names.size()> known{};
    ThingId shunned = 0;  ///< The last thing that it failed to reach.
    Focus focus;
    Doing doing;
    bool is_asleep = false;
    int ticks_since_change = 0;  ///< Between sleeping and waking.
    Intent intent;
    std::vector<OwnWord> vocabulary;

    [[nodiscard]] Lobe& lobe(int number) { return tissue.lobes[number]; }
    [[nodiscard]] bool is_told() const { return !tissue.lobes[lobe::verb].active.empty(); }
    [[nodiscard]] bool is_weary_of(Category category) const {
        return known[static_cast<int>(category)].weariness >= 128;
    }
    [[nodiscard]] bool has_felt(Event event) const { return felt[static_cast<int>(event)].amount > 0; }
};

/// What one tick sees.
struct View {
    const Outlook& outlook;
    std::array<const Percept*, category_names.size()> representatives{};
    const Percept* it = nullptr;     ///< The thing that is attended to.
    std::array<Byte, 32> touches{};  ///< What this tick's events added to the general senses.

    [[nodiscard]] double nearness(const Percept& thing) const;
    [[nodiscard]] bool is_within_reach(const Percept& thing) const;
};

[[nodiscard]] constexpr bool is_edible(Category category) {
    return is_food(category) || category == Category::corpse;
}

// senses.cpp
/// Does what the gene for this stimulus says, if there is one. `source` is a category that is in view.
void stimulate(State& state, View& view, int number, std::optional<Category> source = {}, double amount = 1,
               int magnitude = 255);
void apply_events(State& state, View& view);
void sense_body(State& state, const View& view);
void sense_surroundings(State& state, const View& view);

// attention.cpp
void choose_representatives(State& state, View& view);
void notice(State& state, const View& view);
/// Returns whether it has moved.
bool follow_attention(State& state, View& view);
void drop_attention(State& state);

// decision.cpp
/// Ends the action if its time has come.
void conclude(State& state, View& view);
/// A bit for each action that can be done now.
[[nodiscard]] unsigned possible_actions(const State& state, const View& view);
void urge(State& state, const View& view);
void follow_decision(State& state, const View& view, unsigned possible);
[[nodiscard]] bool is_pursuing(const Doing& doing);
[[nodiscard]] Intent intend(const State& state, const View& view);

}  // namespace phasmid::mind
