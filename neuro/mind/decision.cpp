// From the decision lobe's winner to an intent, and how an action ends.
#include <utility>

#include "base/math.h"
#include "neuro/mind/state.h"

namespace phasmid::mind {
namespace {

struct ActionRow {
    Act act;
    int ticks;     ///< After so many it is over.
    bool goes_to;  ///< It includes going to the attended thing, and fails if time runs out.
};

constexpr auto action_rows = std::to_array<ActionRow>({{Act::none, 2, false},
                                                       {Act::eat, 60, true},
                                                       {Act::court, 40, true},
                                                       {Act::strike, 40, true},
                                                       {Act::none, 12, true},
                                                       {Act::none, 8, false},
                                                       {Act::grip, 40, true},
                                                       {Act::release, 5, false},
                                                       {Act::signal, 3, false},
                                                       {Act::rest, 5, false},
                                                       {Act::none, 16, false},
                                                       {Act::none, 16, false},
                                                       {Act::eat, 60, true},
                                                       {Act::strike, 40, true}});
static_assert(action_rows.size() == action_names.size());

constexpr int commitment = 10;      // Added to the running action's cell each tick, or it would leak back to a tie.
constexpr int lingering_ticks = 3;  // A meal's chemicals take this long to reach the dendrites.
constexpr int first_bite_tick = 3;  // And what it knows of a new thing takes this long to reach its decision.
constexpr int ravenous = 215;       // With this much hunger it will bite the living.
constexpr double least_urgency = 0.5;

constexpr bool is_turn(int number) {
    return number == action::left || number == action::right;
}

constexpr unsigned bit_of(int number, bool is_set = true) {
    return is_set ? 1U << number : 0;
}

bool sees_food_to_try(const State& state, const View& view) {
    return std::ranges::any_of(view.representatives, [&](const Percept* thing) {
        return thing != nullptr && is_edible(thing->category) && !state.is_weary_of(thing->category);
    });
}

Ending ending_of(const State& state, const View& view) {
    const Doing& doing = state.doing;
    if (doing.ending != Ending::none) return doing.ending;
    if (state.focus.thing != 0 && view.it == nullptr && (state.has_felt(Event::fed) || state.has_felt(Event::poisoned)))
        return Ending::succeeded;
    if (is_turn(doing.action) && doing.ticks > 2 && state.has_felt(Event::bumped)) return Ending::failed;
    const bool is_over = doing.ticks >= action_rows[doing.action].ticks;
    if (doing.action == action::approach)
        return is_over || (view.it != nullptr && view.is_within_reach(*view.it)) ? Ending::succeeded : Ending::none;
    if (!is_over) return Ending::none;
    return action_rows[doing.action].goes_to ? Ending::failed : Ending::succeeded;
}

int stimulus_for_having_done(int number) {
    if (is_turn(number)) return stimulus::travelled;
    if (number == action::bite) return stimulus::did + int{action::eat};
    return stimulus::did + (number == action::hit ? action::strike : number);
}

/// Zeroing the cell lets the next action have its turn. That is all the exploring that a mind does.
void move_on(State& state, View& view) {
    const Doing done = std::exchange(state.doing, {});
    Lobe& decisions = state.lobe(lobe::decision);
    decisions.states[done.action] = decisions.outputs[done.action] = 0;
    if (!is_pursuing(done) || view.it == nullptr) return;

    const ActionRow& row = action_rows[done.action];
    if (row.goes_to && done.ending == Ending::failed) state.shunned = view.it->id;
    if (row.act != Act::eat) state.known[static_cast<int>(view.it->category)].weariness = 255;
    if (row.act == Act::eat) {
        drop_attention(state);
        if (done.ending == Ending::failed) view.representatives[static_cast<int>(view.it->category)] = nullptr;
        view.it = nullptr;
    }
}

}  // namespace

bool is_pursuing(const Doing& doing) {
    return action_rows[doing.action].goes_to || doing.action == action::retreat;
}

void conclude(State& state, View& view) {
    Doing& doing = state.doing;
    if (doing.lingering > 0) {
        if (--doing.lingering == 0) move_on(state, view);
    } else if (doing.ending = ending_of(state, view); doing.ending != Ending::none) {
        const bool succeeded = doing.ending == Ending::succeeded;
        stimulate(state, view, succeeded ? stimulus_for_having_done(doing.action) : stimulus::failed);
        if (succeeded && action_rows[doing.action].goes_to && doing.action != action::approach) {
            doing.lingering = lingering_ticks;
        } else {
            move_on(state, view);
        }
    }
    if (doing.lingering == 0 && state.focus.thing != 0 && view.it == nullptr) drop_attention(state);
}

unsigned possible_actions(const State& state, const View& view) {
    if (state.doing.lingering > 0) return bit_of(state.doing.action);
    const std::optional<Category> category = category_at(state.focus.cell);
    const bool edible = category && is_edible(*category);
    // Or one that has learnt to like courting would do nothing else, and starve.
    const bool alive = category && is_creature(*category) && (!state.is_weary_of(*category) || state.is_told());
    const bool is_prey =
        category == Category::stranger && (state.is_told() || state.tissue.body.drives[drive::hunger] >= ravenous);
    const bool has_load = edible || (view.it != nullptr && view.it->carried > 0);
    // A mind that has no instinct for these would only have to learn every lesson twice.
    const auto knows = [&](int number) {
        return std::ranges::any_of(state.tissue.instincts, [&](auto* gene) { return gene->action % 16 == number; });
    };
    return bit_of(action::idle) | bit_of(action::signal) | bit_of(action::rest) | bit_of(action::left) |
           bit_of(action::right) | bit_of(action::approach, state.focus.cell >= 0) |
           bit_of(action::retreat, state.focus.cell >= 0) | bit_of(action::eat, edible || is_prey) |
           bit_of(action::court, alive) | bit_of(action::strike, alive) |
           bit_of(action::grip, has_load && !view.outlook.is_carrying) |
           bit_of(action::release, view.outlook.is_carrying) | bit_of(action::bite, edible && knows(action::bite)) |
           bit_of(action::hit, alive && knows(action::hit));
}

void urge(State& state, const View& view) {
    std::vector<Byte>& cells = state.lobe(lobe::decision).states;
    const int hunger = state.tissue.body.drives[drive::hunger];
    if (state.doing.action != action::idle) add_to(cells[state.doing.action], commitment);
    // Weaker than one lesson, unlike an instinct, whose weights would be for life.
    add_to(cells[action::eat], 1 + hunger / 32);
    if (sees_food_to_try(state, view)) return;
    for (const int turn : {action::left, action::right}) add_to(cells[turn], hunger / 12);
}

void follow_decision(State& state, const View& view, unsigned possible) {
    Lobe& decisions = state.lobe(lobe::decision);
    int winner = action::idle;
    for (int number = 0; number < std::ssize(action_rows); ++number) {
        if ((possible & bit_of(number)) != 0 && decisions.outputs[number] > decisions.outputs[winner]) winner = number;
    }
    Doing& doing = state.doing;
    if (winner != doing.action) {
        if (doing.action != action::idle) decisions.states[doing.action] = 0;
        // It has thought better of this food, unless it was told to do something else with it.
        if (action_rows[doing.action].act == Act::eat && view.it != nullptr && !state.is_told())
            state.known[static_cast<int>(view.it->category)].weariness = 255;
        doing = {.action = winner};
    }
    if (++doing.ticks > 1 || !is_turn(winner)) return;
    const double angle = state.tissue.rng.uniform(math::pi / 8, math::pi / 2) * (winner == action::left ? 1 : -1);
    const Vec2 ahead = view.outlook.facing;
    doing.course = math::cos(angle) * ahead + math::sin(angle) * Vec2{-ahead.y, ahead.x};
}

Intent intend(const State& state, const View& view) {
    const Doing& doing = state.doing;
    const ActionRow& row = action_rows[doing.action];
    const double imagined_nearness = state.focus.cell >= 0 && state.focus.thing == 0 ? 0.5 : 0;
    Intent intent{.near = view.it != nullptr ? view.nearness(*view.it) : imagined_nearness};
    if (doing.lingering > 0) return intent;

    if (is_turn(doing.action)) intent.heading = doing.course;
    if (is_pursuing(doing)) intent.heading = row.goes_to ? state.focus.direction : -state.focus.direction;
    if (is_turn(doing.action) || is_pursuing(doing))
        intent.urgency = least_urgency + (1 - least_urgency) * std::ranges::max(state.tissue.body.drives) / 255;
    if (row.goes_to) intent.target = state.focus.thing;
    if (!row.goes_to || (intent.target != 0 && state.focus.ticks >= first_bite_tick)) intent.act = row.act;
    return intent;
}

}  // namespace phasmid::mind
