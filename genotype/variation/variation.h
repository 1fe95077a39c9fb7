// Mutation and crossover. They work on a genotype's structure and then write it out afresh, so a child is always
// valid, within the size limits, and as short as its meaning allows. A parent that is already over a limit has
// children no larger than itself.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "base/random.h"
#include "genotype/genotype.h"
#include "genotype/model.h"
#include "genotype/variation/settings.h"

namespace phasmid {

struct Offspring {
    std::string genotype;
    std::string operators;  ///< What made it, such as "add_limb+weight"; "copy" if nothing could apply.
    Model model;            ///< What `genotype` grows into.
};

/// Makes `count` changes. The child has its parent's format. Fails only if the parent is invalid.
[[nodiscard]] Result<Offspring> mutate(std::string_view parent, int count, const VariationSettings& settings, Rng& rng);

/// Grafts a limb of `donor`, with the neurons that drive it, onto `host`. Parents of different formats give f0.
/// With the body or the brain frozen, the child is a copy of the host.
[[nodiscard]] Result<Offspring> cross(std::string_view host, std::string_view donor, const VariationSettings& settings,
                                      Rng& rng);

/// For a format that can `found`. Fails if the limits leave no room for one.
[[nodiscard]] Result<Offspring> random_founder(Format format, const VariationSettings& settings, Rng& rng);

/// One of a genotype's knobs, as it stands.
struct Number {
    double value = 0;
    Interval range;  ///< Unbounded if it is cyclic.
    double scale = 1;
    std::string name;  ///< No other number of its genotype has it.
};

/// Those that are not frozen. None if the genotype is invalid.
[[nodiscard]] std::vector<Number> numbers_of(std::string_view genotype, const VariationSettings& settings);

/// Whether they differ in nothing but those.
[[nodiscard]] bool have_same_structure(std::string_view a, std::string_view b, const VariationSettings& settings);

/// With a value for each of `numbers_of`. A copy, if those give no valid genotype.
[[nodiscard]] Result<Offspring> with_numbers(std::string_view genotype, std::span<const double> values,
                                             const VariationSettings& settings);

/// Raised where need be, so that the parent is within them.
[[nodiscard]] SizeLimits widened_for(const Model& parent, SizeLimits limits);

/// The first limit that the model is over.
struct Excess {
    std::string_view what;  ///< "parts", "joints", "neurons" or "connections".
    int count = 0;
    int limit = 0;
};
[[nodiscard]] std::optional<Excess> find_excess(const Model& model, const SizeLimits& limits);

}  // namespace phasmid
