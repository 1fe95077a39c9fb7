// The workspace's commands for building with the mouse.
#include <array>

#include "base/format.h"
#include "render/studio/state/workspace.h"

namespace phasmid {

void Workspace::start_afresh() {
    const std::string name{untitled};
    if (show({make_entry(name, "X"), name, std::make_shared<const Settings>()})) document.editor.select({0, 1});
}

void Workspace::toggle_building() {
    builder.is_on = !shows_bench();
    builder.carried.clear();
    tab = Tab::genotype;
    if (stage.is_race()) restage(true);
    if (document.model()) builder.frame(*document.model());
}

Status Workspace::drag(const Gesture& gesture) {
    const Piece before = selected;
    return builder.perform(document, gesture, settings.variation.f1_rules).map([&](Piece piece) {
        take_in_edit();
        const bool is_rewiring = gesture.kind == Gesture::Kind::weigh || gesture.kind == Gesture::Kind::unwire;
        if (gesture.kind == Gesture::Kind::wire) piece = {Piece::Kind::neuron, gesture.index};
        // A gene that is gone can take neurons with it.
        if (is_rewiring && before.index < std::ssize(document.model()->brain.neurons)) piece = before;
        selected = piece;
    });
}

void Workspace::perform(const Gesture& gesture) {
    builder.let_go();
    if (check(drag(gesture))) builder.keep_in_view(*document.model());
    builder.let_go();
}

void Workspace::mirror_selected() {
    const int stick = document.error() ? -1 : stick_of(*document.model(), selected);
    if (stick >= 0) perform({Gesture::Kind::mirror, stick});
}

void Workspace::delete_selected() {
    if (document.error() || selected.kind == Piece::Kind::none) return;
    if (selected.kind == Piece::Kind::neuron) return perform({Gesture::Kind::remove_neuron, selected.index});
    perform({Gesture::Kind::cut, stick_of(*document.model(), selected)});
}

void Workspace::suggest_name() {
    constexpr auto starts =
        std::to_array<std::string_view>({"Bramble", "Clatter", "Dandle", "Fidget", "Hobble", "Mud", "Nimble", "Pebble",
                                         "Rattle", "Scuttle", "Thistle", "Twig"});
    constexpr auto ends = std::to_array<std::string_view>(
        {"back", "bug", "foot", "hopper", "knees", "legs", "shanks", "skip", "snout", "toes", "wort", "wriggle"});
    follows_champion = false;
    document.rename(fmt::format("{}{}", starts[rng_.below(starts.size())], ends[rng_.below(ends.size())]),
                    document.author());
}

}  // namespace phasmid
