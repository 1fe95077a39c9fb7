// What the body and the world do to the chemistry and to the general senses.
#include <cmath>

#include "neuro/mind/state.h"

namespace phasmid::mind {
namespace {

constexpr int ordinary_dose = 100;
constexpr int drug_dose = 200;
constexpr double noticeable_speed = 0.2;  // m/s
constexpr double near_lengths = 2;        // Within so many body lengths, a thing is near.
constexpr int crowding_each = 51;

void touch(State& state, View& view, int cell, int intensity) {
    if (cell >= std::ssize(view.touches)) return;
    add_to(view.touches[cell], intensity);
    add_to(state.lobe(lobe::sense).states[cell], intensity);
}

/// By the root, so that a nibble still teaches.
int dose_of(double amount) {
    return byte_of(std::sqrt(amount), ordinary_dose);
}

void apply_event(State& state, View& view, Event event, const Felt& felt) {
    const Percept* seen = view.representatives[static_cast<int>(felt.category)];
    const auto source = seen != nullptr ? std::optional{felt.category} : std::nullopt;
    const auto raise = [&](int number) { stimulate(state, view, number, source, felt.amount); };
    switch (event) {
        case Event::patted:
            return raise(stimulus::patted);
        case Event::slapped:
            return raise(stimulus::slapped);
        case Event::courted:
            return raise(stimulus::courted);
        case Event::bumped:
            return raise(stimulus::bumped);
        case Event::struck:
            touch(state, view, sense::hit, 255);
            return raise(stimulus::struck);
        case Event::heard:
            if (felt.category == Category::kin) touch(state, view, sense::kin_spoke, 255);
            return raise(stimulus::heard);
        case Event::fed:
            state.tissue.add(chemical::starch, byte_of(felt.amount, ordinary_dose));
            // A meal that sickens is no pleasure. Otherwise the two lessons would cancel.
            if (!state.has_felt(Event::poisoned)) state.tissue.add(chemical::hunger_reducer, dose_of(felt.amount));
            return;
        case Event::poisoned:
            return state.tissue.add(chemical::pain_raiser, dose_of(felt.amount));
        case Event::drugged:
            return state.tissue.add(chemical::hallucinogen, byte_of(felt.amount, drug_dose));
        case Event::shoved_left:
        case Event::shoved_right:
            touch(state, view, sense::pushed, 255);
            state.lobe(lobe::decision).states[event == Event::shoved_left ? action::left : action::right] = 255;
            return;
    }
}

bool is_close(const View& view, const Percept& thing) {
    return thing.distance < near_lengths * view.outlook.body_length;
}

}  // namespace

double View::nearness(const Percept& thing) const {
    return thing.distance < outlook.range ? 1 - thing.distance / outlook.range : 0;
}

bool View::is_within_reach(const Percept& thing) const {
    return thing.distance < outlook.body_length;
}

void stimulate(State& state, View& view, int number, std::optional<Category> source, double amount, int magnitude) {
    const StimulusGene* gene = nullptr;
    for (const StimulusGene* candidate : state.tissue.stimuli) {
        if (candidate->event == number) gene = candidate;
    }
    if (gene == nullptr || (state.is_asleep && !gene->when_asleep)) return;
    const auto modulated = [&](int value) { return gene->modulates ? scaled(value, magnitude) : value; };
    const int dulling = state.is_asleep ? 2 : 1;
    if (source) {
        const int significance = modulated(gene->significance) / dulling;
        add_to(state.lobe(lobe::source).states[cell_of(*source)], significance);
        add_to(state.known[static_cast<int>(*source)].weariness, -significance);
    }
    touch(state, view, gene->sense + (gene->offsets ? magnitude : 0), modulated(gene->intensity) / dulling);
    for (const Dose dose : gene->gives) state.tissue.add(dose.chemical, byte_of(amount, modulated(dose.amount)));
}

void apply_events(State& state, View& view) {
    for (int kind = 0; kind < event_kinds; ++kind) {
        if (state.felt[kind].amount > 0) apply_event(state, view, static_cast<Event>(kind), state.felt[kind]);
    }
    if (state.was_spoken_to) stimulate(state, view, stimulus::user_spoke);
    state.felt = {};
    state.pointed = {};
    state.was_spoken_to = false;
}

void sense_body(State& state, const View& view) {
    Tissue& tissue = state.tissue;
    // Not through the raiser, which would punish whatever it does while it gets hungry.
    tissue.chemicals[chemical::hunger] = std::max(tissue.chemicals[chemical::hunger], byte_of(view.outlook.hunger));
    tissue.body.effort = byte_of(view.outlook.exertion);
    tissue.body.asleep = state.is_asleep ? 255 : 0;
    tissue.body.crowding = 0;
    for (const Percept& thing : view.outlook.things) {
        if (is_creature(thing.category) && is_close(view, thing)) add_to(tissue.body.crowding, crowding_each);
    }
    std::vector<Byte>& cells = state.lobe(lobe::drive).states;
    std::copy_n(tissue.body.drives.begin(), std::min(cells.size(), tissue.body.drives.size()), cells.begin());
}

void sense_surroundings(State& state, const View& view) {
    std::vector<Byte>& cells = state.lobe(lobe::sense).states;
    const auto tell = [&](int cell, bool holds) {
        if (holds) cells[cell] = 255;
    };
    const Percept* wall = view.representatives[static_cast<int>(Category::wall)];
    tell(sense::near_wall, wall != nullptr && is_close(view, *wall));
    tell(sense::falling, view.outlook.is_falling);
    cells[sense::near_edge] = std::max(cells[sense::near_edge], byte_of(view.outlook.edge_near));
    if (view.it == nullptr) return;

    const Percept& it = *view.it;
    tell(sense::it_approaches, it.closing > noticeable_speed);
    tell(sense::it_retreats, it.closing < -noticeable_speed);
    tell(sense::it_is_near, is_close(view, it));
    tell(sense::it_is_creature, is_creature(it.category));
    tell(sense::it_is_kin, it.category == Category::kin);
    tell(sense::it_is_parent, it.relation == Relation::parent);
    tell(sense::it_is_child, it.relation == Relation::child);
    tell(sense::it_is_sibling, it.relation == Relation::sibling);
    tell(sense::it_is_other_sex, it.is_other_sex);
}

}  // namespace phasmid::mind
