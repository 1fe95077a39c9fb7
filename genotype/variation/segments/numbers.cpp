// The numbers of a plan that may change. Those that would make it lopsided, or would do nothing, may not.
#include <algorithm>

#include "genotype/variation/segments/genome.h"

namespace phasmid::segments {
namespace {

constexpr double lean_scale = 20;
constexpr double stroke_scale = 0.6;

template <class Owner>
Knob knob_of(const KnobName& name, Knob::Kind kind, Owner& owner, const Field<Owner>& field) {
    return {name.with(field.name), kind, &(owner.*field.member), field.range, field.scale, field.is_cyclic};
}

Knob::Kind kind_of(const Field<Piece>& field) {
    if (field.modifier != 0) return Knob::Kind::material;
    return field.is_cyclic ? Knob::Kind::parameter : Knob::Kind::shape;
}

void add_node_knobs(std::vector<Knob>& knobs, int piece, Node& node) {
    const KnobName name{"piece", piece, node.name};
    for (Term& term : node.inputs)
        add_weight_knob(knobs, name.with(term.node), term.weight, &term != node.inputs.data());
    add_parameter_knobs(knobs, name, *node.type, node.parameters);
}

void add_muscle_knobs(std::vector<Knob>& knobs, int piece, Muscle& muscle) {
    const KnobName name{"piece", piece, muscle_words[static_cast<int>(muscle.kind)]};
    for (const Field<Muscle>& field : muscle_fields()) {
        if (field.member != &Muscle::power) knobs.push_back(knob_of(name, Knob::Kind::parameter, muscle, field));
    }
    for (Term& term : muscle.inputs) {
        const double most = term.scales_stroke ? 9 : 180;
        knobs.push_back({name.with(term.node),
                         Knob::Kind::weight,
                         &term.weight,
                         {-most, most},
                         term.scales_stroke ? stroke_scale : lean_scale});
    }
}

}  // namespace

std::vector<Knob> PlanGenome::knobs(const VariationSettings& settings) {
    std::vector<Knob> knobs{knob_of({}, Knob::Kind::parameter, plan_, plan_fields().front())};
    int number = 0;
    for (const auto& [piece, bearer, is_paired, has_stick] : places()) {
        const bool is_head = piece == plan_.segments.data();
        const bool bears_muscles = !piece->muscles.empty() || !piece->limbs.empty();
        for (const Field<Piece>& field : piece_fields()) {
            const auto is = [&](double Piece::* member) { return field.member == member; };
            bool matters = has_stick;
            if (field.modifier != 0) matters = settings.may_change(field.modifier);
            if (is(&Piece::yaw) || is(&Piece::roll)) matters = is_paired;
            if (is(&Piece::pitch)) matters = !is_head;
            if (is(&Piece::curl) || is(&Piece::taper) || is(&Piece::lag)) matters = piece->repeat > 1;
            if (is(&Piece::delay)) matters = bearer == nullptr && !is_head && bears_muscles;
            if (matters) knobs.push_back(knob_of({"piece", number}, kind_of(field), *piece, field));
        }
        for (Node& node : piece->nodes) add_node_knobs(knobs, number, node);
        for (Muscle& muscle : piece->muscles) add_muscle_knobs(knobs, number, muscle);
        ++number;
    }
    return knobs;
}

bool PlanGenome::turn(Knob::Kind kind, Dice& dice) {
    const std::vector<Knob> all = knobs(dice.settings);
    const int chosen = dice.pick_index(all.size(), [&](int i) { return all[i].kind == kind; });
    if (chosen >= 0) all[chosen].set(*all[chosen].place + dice.noise(1.5 * all[chosen].scale));
    return chosen >= 0;
}

bool PlanGenome::flip_weight(Dice& dice) {
    const std::vector<Knob> all = knobs(dice.settings);
    const int chosen = dice.pick_index(all.size(), [&](int i) { return all[i].kind == Knob::Kind::weight; });
    if (chosen >= 0) all[chosen].set(-*all[chosen].place);
    return chosen >= 0;
}

}  // namespace phasmid::segments
