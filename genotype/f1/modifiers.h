// f1's modifier letters. The table holds the classic rules, and the modern ones are derived from it.
#pragma once

#include <span>
#include <string_view>

#include "genotype/f1/rules.h"

namespace phasmid {

/// The values that travel along a sequence and are copied into each branch.
struct Traits {
    double length = 1;
    double curve = 0;
    double twist = 0;
    double weight = 1;
    double friction = 0.4;
    double power = 0.25;
    double assimilation = 0.25;
    double stamina = 0.25;
    double ingestion = 0.25;
    double energy = 1;
    double red = 0.5;
    double green = 0.5;
    double blue = 0.5;
    double thickness = 0.2;
};

struct Modifier {
    /// A letter moves its value this share of the way to a target.
    struct Pull {
        double target = 0;
        double rate = 0;
        std::string_view help;
    };

    char letter = 0;                   ///< In upper case.
    double Traits::* value = nullptr;  ///< Null for R, which turns the next stick and is no trait.
    Pull upper;
    Pull lower;
    double keep = 1;  ///< The share of the change that outlasts each stick.
};

/// What R adds to the next stick's roll. Framsticks' value, which is not quite pi/4.
inline constexpr double roll_step = 0.7853;

[[nodiscard]] std::span<const Modifier> modifiers();

/// For a letter of either case; null if it is no modifier.
[[nodiscard]] const Modifier* find_modifier(char letter);

void apply_modifier(Traits& traits, char letter, F1Rules::Modifiers rules = F1Rules::Modifiers::classic);

/// Framsticks passes grown values through text, so its bodies have six significant digits. Ours must match.
[[nodiscard]] double six_digits(double value);

/// Lets every trait fall back towards its starting value, as happens after each stick.
void decay(Traits& traits, F1Rules::Modifiers rules = F1Rules::Modifiers::classic);

}  // namespace phasmid
