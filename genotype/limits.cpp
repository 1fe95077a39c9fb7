#include "genotype/limits.h"

#include <fmt/core.h>

namespace phasmid {

Status check_limit(std::size_t count, std::size_t limit, std::string_view what, Span at) {
    if (count <= limit) return {};
    return fail(at, fmt::format("this genotype has more than {} {}, which is the limit", limit, what));
}

Status check_model_size(const Model& model, Span at) {
    return check_limit(model.parts.size(), max_model_parts, "parts", at)
        .and_then([&] { return check_limit(model.joints.size(), max_model_joints, "joints", at); })
        .and_then([&] { return check_limit(model.brain.neurons.size(), max_model_neurons, "neurons", at); })
        .and_then(
            [&] { return check_limit(model.brain.connections.size(), max_model_connections, "connections", at); });
}

}  // namespace phasmid
