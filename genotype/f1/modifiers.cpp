#include "genotype/f1/modifiers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/math.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr std::array<Modifier, 15> table{{
    {'L', &Traits::length, {2, 0.3, "longer"}, {0.33, 0.3, "shorter"}, 0.5},
    {'R', nullptr, {0, 0, "rolls the next stick by 45°"}, {0, 0, "rolls the next stick back"}},
    {'C', &Traits::curve, {2, 0.25, "curves to the left"}, {-2, 0.25, "curves to the right"}, 0.66},
    {'Q', &Traits::twist, {math::pi / 2, 0.3, "twists"}, {-math::pi / 2, 0.3, "twists the other way"}, 0.66},
    {'F', &Traits::friction, {4, 0.2, "more friction"}, {0, 0.2, "less friction"}, 0.8},
    {'W', &Traits::weight, {2, 0.3, "heavier: sinks"}, {0.5, 0.3, "lighter: floats"}, 0.5},
    {'M', &Traits::power, {1, 0.8, "stronger muscles"}, {0, 0.4, "weaker muscles"}, 0.8},
    {'A', &Traits::assimilation, {1, 0.8, "more assimilation"}, {0, 0.4, "less assimilation"}, 0.8},
    {'S', &Traits::stamina, {1, 0.8, "more stamina"}, {0, 0.4, "less stamina"}, 0.8},
    {'I', &Traits::ingestion, {1, 0.8, "eats faster"}, {0, 0.4, "eats more slowly"}, 0.8},
    {'E', &Traits::energy, {10, 0.1, "more energy at birth"}, {0, 0.1, "less energy at birth"}, 1},
    {'D', &Traits::red, {1, 0.25, "more red"}, {0, 0.25, "less red"}, 1},
    {'G', &Traits::green, {1, 0.25, "more green"}, {0, 0.25, "less green"}, 1},
    {'B', &Traits::blue, {1, 0.25, "more blue"}, {0, 0.25, "less blue"}, 1},
    {'H', &Traits::thickness, {0.7, 0.25, "drawn thicker"}, {0.05, 0.25, "drawn thinner"}, 0.5},
}};

/// The four biological traits compete: they always add up to 1.
void share_out(Traits& traits) {
    const double sum = traits.power + traits.assimilation + traits.stamina + traits.ingestion;
    for (double* value : {&traits.power, &traits.assimilation, &traits.stamina, &traits.ingestion}) *value /= sum;
}

}  // namespace

std::span<const Modifier> modifiers() {
    return table;
}

const Modifier* find_modifier(char letter) {
    const auto* const found = std::ranges::find(table, to_upper(letter), &Modifier::letter);
    return found == table.end() ? nullptr : &*found;
}

void apply_modifier(Traits& traits, char letter, F1Rules::Modifiers rules) {
    const Modifier& modifier = *find_modifier(letter);
    if (modifier.value == nullptr) return;
    const Modifier::Pull& pull = is_upper(letter) ? modifier.upper : modifier.lower;
    if (rules != F1Rules::Modifiers::classic) {
        // Framsticks does not publish these numbers. docs/genotypes.md says which of them its results confirm.
        const double target = modifier.letter == 'C' ? std::copysign(math::pi / 2, pull.target) : pull.target;
        traits.*modifier.value += (target - traits.*modifier.value) * 0.5;
        return;
    }
    traits.*modifier.value += (pull.target - traits.*modifier.value) * pull.rate;
    if (std::string_view{"MASI"}.find(modifier.letter) != std::string_view::npos) share_out(traits);
}

double six_digits(double value) {
    // Arithmetic gives what the slow trip through text would, unless the seventh digit is nearly a tie.
    double scale = std::abs(value) < 10 ? 1e5 : 1;
    while (value != 0 && std::abs(value) * scale < 1e5 && scale < 1e12) scale *= 10;
    if (const double scaled = value * scale; value == 0 || (std::abs(scaled) >= 1e5 && std::abs(scaled) < 1e6)) {
        const double whole = (scaled + 0x1.8p52) - 0x1.8p52;
        if (std::abs(scaled - whole) < 0.499999) return whole / scale + 0.0;
    }
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, 6).ptr;
    return parse_real({text.data(), end}).value_or(value) + 0.0;
}

void decay(Traits& traits, F1Rules::Modifiers rules) {
    constexpr Traits start;
    for (const Modifier& modifier : table) {
        if (modifier.keep == 1) continue;
        traits.*modifier.value =
            start.*modifier.value + (traits.*modifier.value - start.*modifier.value) * modifier.keep;
    }
    if (rules == F1Rules::Modifiers::classic) share_out(traits);
}

}  // namespace phasmid
