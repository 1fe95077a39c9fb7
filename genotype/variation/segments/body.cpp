// Founders, and edits to the segments and the limbs of a plan.
#include <algorithm>

#include "base/math.h"
#include "genotype/variation/operators.h"
#include "genotype/variation/segments/genome.h"

namespace phasmid::segments {
namespace {

double draw(double low, double high, Dice& dice) {
    return math::round_to(dice.rng.uniform(low, high), high - low > 10 ? 0 : 2);
}

Piece::Sides draw_sides(Dice& dice) {
    return dice.rng.chance(0.5) ? Piece::Sides::mirrored : Piece::Sides::alternating;
}

void draw_friction(Piece& piece, Dice& dice) {
    if (dice.settings.may_change('F')) piece.friction = math::round_to(0.05 * math::pow(60, dice.rng.uniform()), 2);
}

void strip_nodes(Piece& piece) {
    piece.nodes.clear();
    std::ranges::for_each(piece.limbs, strip_nodes);
}

}  // namespace

PlanGenome::PlanGenome(Dice& dice) : plan_{.tempo = draw(0.8, 2.8, dice)} {
    const bool is_worm = dice.rng.chance(0.15);
    const int count = is_worm ? 2 : 1 + dice.rng.weighted(std::array{1.0, 3.0, 1.0});
    for (int i = 0; i < count; ++i) {
        Piece segment = new_segment(dice);
        if (!is_worm && (count == 1 || dice.rng.chance(0.85))) segment.limbs.push_back(new_limb(true, dice));
        if (i > 0 && (is_worm || dice.rng.chance(0.15))) {
            segment.repeat = 2 + dice.rng.below(is_worm ? 4 : 2);
            segment.lag = draw(0, 1, dice);
        }
        if (is_worm) give_muscle(segment, Muscle::Kind::swing, dice);
        plan_.segments.push_back(std::move(segment));
    }
    tidy_up();
    const std::size_t reflex =
        std::ranges::find(mutation_operators(), "reflex", &MutationOperator::name) - mutation_operators().begin();
    for (int left = dice.settings.rates[reflex] > 0 ? 1 + dice.rng.below(2) : 0; left > 0; --left) add_reflex(dice);
}

Piece PlanGenome::new_segment(Dice& dice) {
    Piece segment{.length = draw(0.5, 1.6, dice)};
    draw_friction(segment, dice);
    for (const Muscle::Kind kind : {Muscle::Kind::swing, Muscle::Kind::lift}) {
        if (dice.rng.chance(0.35)) give_muscle(segment, kind, dice);
    }
    return segment;
}

Piece PlanGenome::new_limb(bool is_root, Dice& dice) {
    Piece limb{.length = draw(0.5, 1.6, dice),
               .yaw = is_root ? draw(40, 140, dice) : draw(-40, 40, dice),
               .pitch = draw(-70, 10, dice)};
    if (is_root) limb.sides = draw_sides(dice);
    draw_friction(limb, dice);
    if (dice.rng.chance(is_root ? 0.9 : 0.3)) give_muscle(limb, Muscle::Kind::swing, dice);
    if (dice.rng.chance(is_root ? 0.9 : 0.5))
        give_muscle(limb, dice.rng.chance(0.8) ? Muscle::Kind::lift : Muscle::Kind::twist, dice);
    if (is_root && dice.rng.chance(0.4)) limb.limbs.push_back(new_limb(false, dice));
    return limb;
}

bool PlanGenome::add_limb(Dice& dice) {
    const Place place = pick_place(dice, [](const Place& one) { return one.piece->limbs.size() < 2; });
    if (place.piece == nullptr) return false;
    Piece limb = new_limb(!place.is_paired, dice);
    place.piece->limbs.push_back(std::move(limb));
    return true;
}

bool PlanGenome::remove_limb(Dice& dice) {
    const Place place = pick_place(dice, [](const Place& one) { return one.bearer != nullptr; });
    if (place.piece == nullptr) return false;
    place.bearer->limbs.erase(place.bearer->limbs.begin() + (place.piece - place.bearer->limbs.data()));
    return tidy_up();
}

bool PlanGenome::change_sides(Dice& dice) {
    const Place place = pick_place(dice, [](const Place& one) { return one.piece->sides != Piece::Sides::one; });
    if (place.piece == nullptr || dice.settings.frozen == Frozen::brain) return false;
    place.piece->sides =
        place.piece->sides == Piece::Sides::mirrored ? Piece::Sides::alternating : Piece::Sides::mirrored;
    return true;
}

bool PlanGenome::add_segment(Dice& dice) {
    const bool is_copy = dice.rng.chance(0.5);
    Piece segment = is_copy ? dice.rng.pick(plan_.segments) : new_segment(dice);
    strip_nodes(segment);
    if (dice.settings.frozen == Frozen::brain) segment.muscles.clear();
    segment.repeat = 1;
    if (is_copy) segment.delay = draw(0, 1, dice);
    plan_.segments.insert(plan_.segments.begin() + 1 + dice.rng.below(plan_.segments.size()), std::move(segment));
    return true;
}

bool PlanGenome::remove_segment(Dice& dice) {
    if (plan_.segments.size() < 2) return false;
    const auto gone = plan_.segments.begin() + dice.rng.below(plan_.segments.size());
    // The next takes over its senses.
    if (const auto next = gone + 1; next != plan_.segments.end())
        next->nodes.insert(next->nodes.end(), gone->nodes.begin(), gone->nodes.end());
    plan_.segments.erase(gone);
    return tidy_up();
}

bool PlanGenome::change_repeats(Dice& dice) {
    Piece& piece = *dice.rng.pick(places()).piece;
    if (piece.repeat == 1) piece.lag = draw(0, 1, dice);
    piece.repeat += piece.repeat == 1 || dice.rng.chance(0.5) ? 1 : -1;
    if (piece.repeat == 1) {
        piece.lag = piece.curl = 0;
        piece.taper = 1;
    }
    return tidy_up();
}

bool PlanGenome::graft_from(const PlanGenome& donor, Dice& dice) {
    // Relatives have the same names for the same nodes, so a graft's terms mostly find theirs here.
    PlanGenome other = donor;
    const Place given = dice.rng.pick(other.places());
    Piece scion = *given.piece;
    strip_nodes(scion);
    const Place stock = pick_place(dice, [&](const Place& one) {
        return (one.bearer == nullptr) == (given.bearer == nullptr) && one.is_paired == given.is_paired &&
               (one.piece->sides == Piece::Sides::one) == (scion.sides == Piece::Sides::one);
    });
    if (stock.piece != nullptr && dice.rng.chance(0.7)) {
        scion.nodes = stock.piece->nodes;
        *stock.piece = std::move(scion);
    } else if (given.bearer == nullptr) {
        plan_.segments.push_back(std::move(scion));
    } else {
        if (given.is_paired && scion.sides == Piece::Sides::one) scion.sides = draw_sides(dice);
        dice.rng.pick(plan_.segments).limbs.push_back(std::move(scion));
    }
    return tidy_up();
}

}  // namespace phasmid::segments
