// What changes with time in an ecosystem's rules: the seasons, and the dials that a user turns.
#pragma once

#include "base/diagnostic.h"
#include "engine/ecosystem/settings.h"
#include "neuro/node_class.h"

namespace phasmid {

struct Conditions {
    double food = 1;
    double seasons = 0;
    double cold = 1;
    double mutation = 1;
    double gravity = 0;
    double growth = 1;  ///< The factor on all growth of food: `food`, and the time of year.
};

struct DialInfo {
    std::string_view name;
    double Conditions::* value = nullptr;
    Interval range;
    std::string_view help;
};

/// In the order of `Dial`, but for `checkpoint`.
inline constexpr auto dials = std::to_array<DialInfo>({
    {"food", &Conditions::food, {0, 10}, "A factor on how fast food grows."},
    {"seasons", &Conditions::seasons, {0, 1}, "The share of that growth that is lost in midwinter."},
    {"cold", &Conditions::cold, {0, 10}, "A factor on what it costs to be alive."},
    {"mutation", &Conditions::mutation, {0, 10}, "A factor on all rates of mutation."},
    {"gravity", &Conditions::gravity, {0, 100}, "In m/s²."},
});

[[nodiscard]] Conditions conditions_at(const EcosystemSetup& rules, double time);

/// From "120 food 0.5", or "33.25 checkpoint".
[[nodiscard]] Result<WorldChange> parse_change(std::string_view text);
[[nodiscard]] std::string write_change(const WorldChange& change);

/// A turn of a dial, as charts and lists show it.
struct DialMark {
    double time = 0;
    std::string label;
};

/// Those up to `time`.
[[nodiscard]] std::vector<DialMark> dial_marks(const EcosystemSetup& rules, double time);

}  // namespace phasmid
