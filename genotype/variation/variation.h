// Mutation and crossover. They work on a genotype's structure and then write it out afresh, so a child is always
// valid, within the size limits, and as short as its meaning allows. A parent that is already over a limit has
// children no larger than itself.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "base/random.h"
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
