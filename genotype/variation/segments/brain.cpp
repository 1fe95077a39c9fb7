// Edits to the muscles and the nodes of a plan.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/math.h"
#include "base/text.h"
#include "genotype/variation/brain_values.h"
#include "genotype/variation/reflex.h"
#include "genotype/variation/segments/genome.h"

namespace phasmid::segments {
namespace {

/// Gives the muscle a term, unless it has such a one.
bool add_effect(Muscle& muscle, const std::string& node, bool scales_stroke, double weight) {
    const auto is_same = [&](const Term& term) { return term.node == node && term.scales_stroke == scales_stroke; };
    if (std::ranges::any_of(muscle.inputs, is_same)) return false;
    muscle.inputs.push_back({.node = node, .weight = weight, .scales_stroke = scales_stroke});
    return true;
}

void draw_effects(Muscle& muscle, const std::string& node, bool is_paired, double share, Dice& dice) {
    if (is_paired && muscle.kind != Muscle::Kind::lift && dice.rng.chance(0.7)) add_effect(muscle, node, true, share);
    if (dice.rng.chance(is_paired ? 0.3 : 0.7)) add_effect(muscle, node, false, draw_lean(dice));
}

/// A second such receptor would add only text, as `add_term` lets the first act on more muscles.
bool senses_the_same(const Node& node, const Reflex& reflex) {
    constexpr double like_angle = 0.7;
    return node.type == reflex.type && std::ranges::equal(node.parameters, reflex.parameters, [](double a, double b) {
               return std::abs(a - b) < like_angle;
           });
}

}  // namespace

bool PlanGenome::give_muscle(Piece& piece, Muscle::Kind kind, Dice& dice) {
    const bool is_swing = kind == Muscle::Kind::swing;
    const bool is_taken = is_swing ? piece.has(kind) : piece.has(Muscle::Kind::twist) || piece.has(Muscle::Kind::lift);
    if (is_taken || !dice.may_add(is_swing ? "|" : "@") || !dice.may_add("Sin")) return false;
    Muscle muscle{.kind = kind,
                  .size = math::round_to(dice.rng.uniform(5, 50), 1),
                  .phase = math::round_to(dice.rng.uniform(), gene_decimals)};
    for (const Place& place : places()) {
        if (muscle.gates.empty() && !place.piece->muscles.empty()) muscle.gates = place.piece->muscles.front().gates;
    }
    piece.muscles.push_back(std::move(muscle));
    return true;
}

bool PlanGenome::add_muscle(Dice& dice) {
    const Place place =
        pick_place(dice, [](const Place& one) { return one.has_stick && one.piece->muscles.size() < 2; });
    const auto kind = static_cast<Muscle::Kind>(dice.rng.weighted(std::array{2.0, 1.0, 2.0}));
    return place.piece != nullptr && give_muscle(*place.piece, kind, dice);
}

bool PlanGenome::remove_muscle(Dice& dice) {
    const Place place = pick_place(dice, [](const Place& one) { return !one.piece->muscles.empty(); });
    if (place.piece == nullptr) return false;
    place.piece->muscles.erase(place.piece->muscles.begin() + dice.rng.below(place.piece->muscles.size()));
    return tidy_up();
}

bool PlanGenome::add_term(Dice& dice) {
    std::vector<std::string> names;
    for (const Place& place : places()) {
        for (const Node& node : place.piece->nodes) {
            if (node.type->role == Role::hidden) names.push_back(node.name);
        }
    }
    const Place place = pick_place(dice, [](const Place& one) { return !one.piece->muscles.empty(); });
    if (names.empty() || place.piece == nullptr) return false;
    Muscle& muscle = dice.rng.pick(place.piece->muscles);
    const bool scales_stroke = dice.rng.chance(0.5);
    const double weight = scales_stroke ? draw_stroke_share(dice) : draw_lean(dice);
    return add_effect(muscle, dice.rng.pick(names), scales_stroke, weight);
}

bool PlanGenome::remove_term(Dice& dice) {
    std::vector<std::vector<Term>*> lists;
    for (const Place& place : places()) {
        for (Muscle& muscle : place.piece->muscles) {
            if (!muscle.inputs.empty()) lists.push_back(&muscle.inputs);
        }
    }
    if (lists.empty()) return false;
    std::vector<Term>& terms = *dice.rng.pick(lists);
    terms.erase(terms.begin() + dice.rng.below(terms.size()));
    return tidy_up();
}

bool PlanGenome::remove_node(Dice& dice) {
    const Place place = pick_place(dice, [](const Place& one) { return !one.piece->nodes.empty(); });
    if (place.piece == nullptr) return false;
    place.piece->nodes.erase(place.piece->nodes.begin() + dice.rng.below(place.piece->nodes.size()));
    return tidy_up();
}

bool PlanGenome::add_second_aim(const Reflex& reflex, Dice& dice) {
    std::vector<std::pair<Piece*, Node>> models;
    std::size_t kin = 0;
    for (const Place& place : places()) {
        for (const Node& node : place.piece->nodes) {
            if (aims_elsewhere(node.type, node.parameters, reflex)) models.emplace_back(place.piece, node);
            kin += node.type == reflex.type ? 1 : 0;
        }
    }
    if (!takes_second_aim(models.size(), kin, dice)) return false;
    auto [piece, twin] = dice.rng.pick(models);
    const std::string first = std::exchange(
        twin.name, unused_name(std::string{twin.type->parameters[0].names[static_cast<int>(reflex.parameters[0])]}));
    twin.parameters[0] = reflex.parameters[0];
    const double share = draw_stroke_share(dice);
    for (const Place& place : places()) {
        for (Node& node : place.piece->nodes) {
            for (const Term& term : std::vector{node.inputs}) {
                if (term.node == first)
                    node.inputs.push_back({twin.name, tidy_weight(share * term.weight), term.is_opposite});
            }
        }
    }
    piece->nodes.insert(std::ranges::find(piece->nodes, first, &Node::name), std::move(twin));
    return true;
}

bool PlanGenome::add_reflex(Dice& dice) {
    using enum Reflex::Kind;
    const std::optional<Reflex> reflex = draw_reflex(dice);
    if (!reflex) return false;
    if (add_second_aim(*reflex, dice)) return tidy_up();
    // Twins that point nowhere differ only if they sit apart.
    const bool needs_limb = reflex->kind == comparison && reflex->type->find_parameter("rz") < 0;
    Piece* home = pick_place(dice, [&](const Place& place) {
                      if (reflex->kind == feedback) return !place.piece->muscles.empty();
                      return needs_limb ? place.is_paired : place.piece == plan_.segments.data();
                  }).piece;
    if (home == nullptr ||
        std::ranges::any_of(home->nodes, [&](const Node& node) { return senses_the_same(node, *reflex); }))
        return false;

    const std::string sense = unused_name(in_lower_case(reflex->type->name));
    home->nodes.push_back({sense, reflex->type, reflex->parameters});
    Node weighing{unused_name(reflex->kind == gate       ? "go"
                              : reflex->kind == feedback ? "feel"
                                                         : "turn"),
                  find_node_class("TanH")};
    weighing.inputs = {{sense, reflex->gain}};
    if (reflex->kind == comparison) weighing.inputs.push_back({sense, -reflex->gain, true});
    home->nodes.push_back(weighing);

    // The limbs of one side row harder or softer together.
    const double share = draw_stroke_share(dice);
    for (const Place& place : places()) {
        if (reflex->kind == feedback && place.piece != home) continue;
        for (Muscle& muscle : place.piece->muscles) {
            if (reflex->kind == gate) {
                muscle.gates = {{weighing.name}};
            } else {
                draw_effects(muscle, weighing.name, place.is_paired, share, dice);
            }
        }
    }
    return tidy_up();
}

}  // namespace phasmid::segments
