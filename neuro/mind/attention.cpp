// What makes a thing striking, and what follows when the attention lobe picks another. None of this learns.
#include "base/math.h"
#include "neuro/mind/state.h"

namespace phasmid::mind {
namespace {

// What a category's cell in the source lobe gains each tick, at most. Holding outweighs nearness, so that a creature on
// its way to one food is not drawn off by another that it passes.
constexpr int for_nearness = 30;
constexpr int for_need = 50;
constexpr int for_holding = 40;
constexpr int for_a_vision = 180;  // Or one would never last long enough to be followed.

constexpr int first_look_ticks = 6;  // For so long a thing is held, even if nothing is done about it.
constexpr int vision_ticks = 12;
constexpr int recovery = 4;  // Of weariness, each tick.

int need_for(Category category, const BodyLoci& body) {
    const auto& drives = body.drives;
    if (is_food(category)) return drives[drive::hunger];
    if (category == Category::corpse) return drives[drive::hunger] * 3 / 4;
    if (category == Category::water) return drives[drive::thirst];
    if (!is_creature(category)) return 0;
    const int social = std::max({drives[drive::loneliness], drives[drive::sex], drives[drive::anger]});
    return std::max<int>(drives[drive::fear], scaled(social, 255 - drives[drive::hunger]));
}

/// The lowest stands for its category.
int rank_of(const State& state, const Percept& thing) {
    if (thing.id == state.pointed.source) return 0;
    for (const Event event : {Event::struck, Event::courted}) {
        if (thing.id == state.felt[static_cast<int>(event)].source) return 1;
    }
    if (thing.id == state.focus.thing) return 2;
    return thing.id == state.shunned ? 4 : 3;
}

void forget_category(State& state, int cell) {
    for (const int number : {lobe::source, lobe::attention})
        state.lobe(number).states[cell] = state.lobe(number).outputs[cell] = 0;
}

/// Nothing that was true of the last thing, or decided about it, may carry over to the next.
void clear_thoughts(State& state) {
    for (const int number : {lobe::source, lobe::sense, lobe::decision, lobe::concepts}) state.lobe(number).silence();
    state.doing = {};
}

void look_at(State& state, View& view, int cell) {
    const std::optional<Category> category = category_at(cell);
    view.it = category ? view.representatives[static_cast<int>(*category)] : nullptr;
    if (view.it != nullptr && view.it->distance > 0) state.focus.direction = view.it->offset / view.it->distance;
}

}  // namespace

void choose_representatives(State& state, View& view) {
    std::array<int, category_names.size()> ranks{};
    for (const Percept& thing : view.outlook.things) {
        if (!(thing.distance <= view.outlook.range)) continue;
        const auto index = static_cast<int>(thing.category);
        const Percept*& best = view.representatives[index];
        const int rank = rank_of(state, thing);
        if (best == nullptr || std::pair{rank, thing.distance} < std::pair{ranks[index], best->distance}) {
            best = &thing;
            ranks[index] = rank;
        }
    }
    for (std::size_t index = 0; index < state.known.size(); ++index) {
        Acquaintance& known = state.known[index];
        const Percept* thing = view.representatives[index];
        const auto category = static_cast<Category>(index);
        const bool is_lingered_on = state.doing.lingering > 0 && state.focus.cell == cell_of(category);
        if (thing == nullptr && known.representative != 0 && !is_lingered_on) forget_category(state, cell_of(category));
        if (thing != nullptr && known.representative == 0) {
            stimulate(state, view, stimulus::saw, category, 1, known.was_ever_seen ? 80 : 180);
            known.was_ever_seen = true;
        }
        known.representative = thing != nullptr ? thing->id : 0;
    }
    if (state.focus.thing == 0) return;
    look_at(state, view, state.focus.cell);
    if (view.it != nullptr && view.it->id != state.focus.thing) view.it = nullptr;
}

void notice(State& state, const View& view) {
    const bool is_holding = is_pursuing(state.doing) || state.focus.ticks < first_look_ticks;
    const int hunger = state.tissue.body.drives[drive::hunger];
    const Focus& focus = state.focus;
    if (focus.cell >= 0 && focus.thing == 0 && focus.ticks < vision_ticks &&
        state.tissue.chemicals[chemical::hallucinogen] > 0)
        add_to(state.lobe(lobe::source).states[focus.cell],
               std::min<int>(for_a_vision, state.tissue.chemicals[chemical::hallucinogen]));
    for (std::size_t index = 0; index < state.known.size(); ++index) {
        Byte& weariness = state.known[index].weariness;
        add_to(weariness, -recovery);
        const Percept* thing = view.representatives[index];
        if (thing == nullptr) continue;
        const bool is_scenery = thing->category == Category::wall || thing->category == Category::water;
        const int pull = byte_of(view.nearness(*thing), is_scenery ? for_nearness / 3 : for_nearness) +
                         scaled(need_for(thing->category, state.tissue.body), for_need);
        const int hold = is_edible(thing->category) ? for_holding : scaled(for_holding, 256 - hunger / 2);
        const int nudge = scaled(pull + (thing == view.it && is_holding ? hold : 0), 256 - weariness);
        if (thing == view.it && !is_holding && !state.is_told()) add_to(weariness, 8 * recovery);
        add_to(state.lobe(lobe::source).states[cell_of(thing->category)], nudge);
    }
}

bool follow_attention(State& state, View& view) {
    const std::span outputs = std::span{state.lobe(lobe::attention).outputs}.first(category_cells);
    const auto best = std::ranges::max_element(outputs);
    const int cell = *best > 0 ? static_cast<int>(best - outputs.begin()) : -1;
    Focus& focus = state.focus;
    look_at(state, view, cell);
    const ThingId thing = view.it != nullptr ? view.it->id : 0;
    if (cell == focus.cell && thing == focus.thing) {
        focus.ticks = std::min(focus.ticks + 1, 255);
        return false;
    }

    focus = {.cell = cell, .thing = thing};
    look_at(state, view, cell);
    clear_thoughts(state);
    std::ranges::copy(view.touches, state.lobe(lobe::sense).states.begin());
    if (cell < 0) return true;
    state.lobe(lobe::source).states[cell] = 30;
    if (view.it != nullptr) state.known[static_cast<int>(view.it->category)].weariness = 0;
    if (thing == 0) {
        const double angle = state.tissue.rng.uniform(-math::pi, math::pi);
        focus.direction = {math::cos(angle), math::sin(angle)};
    }
    return true;
}

void drop_attention(State& state) {
    state.lobe(lobe::attention).silence();
    clear_thoughts(state);
    state.focus = {};
}

}  // namespace phasmid::mind
