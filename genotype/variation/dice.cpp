#include "genotype/variation/dice.h"

#include <algorithm>

#include "base/math.h"
#include "base/text.h"
#include "neuro/organ_classes.h"

namespace phasmid {

bool VariationSettings::may_change(char letter) const {
    return std::ranges::find(modifiers, letter, to_upper) != modifiers.end();
}

double Dice::step() {
    const double first = rng.uniform();
    return settings.step * math::pow(10, -first * rng.uniform());
}

double Dice::noise(double scale) {
    const double size = scale * step();
    return size * rng.normal();
}

double Dice::perturb(double value, double relative) {
    const double size = step();
    const double factor = math::pow(1 + relative * size, rng.normal());
    return value * factor + (1 - relative) * size * rng.normal();
}

const NodeClass* Dice::pick_class(Role role) {
    const auto classes = node_classes();
    const int index =
        pick_index(classes.size(), [&](int i) { return classes[i].role == role && may_add(classes[i].name); });
    return index < 0 ? nullptr : &classes[index];
}

bool Dice::may_add(std::string_view class_name) const {
    return std::ranges::find(settings.nodes, class_name) != settings.nodes.end();
}

double Dice::other_choice(const Parameter& parameter, double value) {
    const double other = rng.below(static_cast<std::size_t>(parameter.range.high));
    return other < value ? other : other + 1;
}

Parameters Dice::first_parameters(const NodeClass& type) {
    Parameters values = type.defaults();
    for (std::size_t i = 0; i < type.choice_count(); ++i) {
        if (type.parameters[i].mutates)
            values[i] = rng.below(static_cast<std::size_t>(type.parameters[i].range.high) + 1);
        if (type.parameters[i].name != "of") continue;
        const std::string& aim = settings.aims.size() > 1 ? rng.pick(settings.aims) : settings.aims.front();
        values[i] = static_cast<double>(std::ranges::find(target_names, aim) - target_names.begin());
    }
    return values;
}

char Dice::pick_modifier(std::string_view letters) {
    const int index = pick_index(letters.size(), [&](int i) { return settings.may_change(letters[i]); });
    return index < 0 ? '\0' : letters[index];
}

}  // namespace phasmid
