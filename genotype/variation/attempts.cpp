#include "genotype/variation/attempts.h"

#include <algorithm>

#include "genotype/variation/variation.h"

namespace phasmid {
namespace {

std::size_t size_of(const Brain& brain) {
    return brain.neurons.size() + brain.connections.size();
}

}  // namespace

std::optional<ParsedGenotype> ChildBounds::admit(std::string text, const F1Rules& rules) const {
    if (text.size() > bytes) return std::nullopt;
    Result<Model> model = parse_genotype(text, rules);
    if (!model || find_excess(*model, limits) || model->warnings.size() > warnings ||
        (brain_size && size_of(model->brain) != brain_size))
        return std::nullopt;
    return ParsedGenotype{std::move(text), std::move(*model)};
}

ChildBounds bounds_for(const ParsedGenotype& parent, const Encoding& encoding, const VariationSettings& settings) {
    ChildBounds bounds{widened_for(parent.model, settings.limits)};
    if (settings.frozen == Frozen::brain) bounds.brain_size = size_of(parent.model.brain);
    if (encoding.most_bytes == nullptr) return bounds;
    bounds.bytes = std::max<std::size_t>(encoding.most_bytes(bounds.limits), parent.text.size());
    bounds.warnings = parent.model.warnings.size();
    return bounds;
}

}  // namespace phasmid
