#include "genotype/limits.h"

#include "base/format.h"

namespace phasmid {

tl::unexpected<Diagnostic> over_limit(std::size_t limit, std::string_view what, Span at) {
    return fail(at, fmt::format("this genotype has more than {} {}, which is the limit", limit, what));
}

Status check_model_size(const Model& model, Span at) {
    if (model.parts.size() > max_model_parts) return over_limit(max_model_parts, "parts", at);
    if (model.joints.size() > max_model_joints) return over_limit(max_model_joints, "joints", at);
    if (model.brain.neurons.size() > max_model_neurons) return over_limit(max_model_neurons, "neurons", at);
    if (model.brain.connections.size() > max_model_connections)
        return over_limit(max_model_connections, "connections", at);
    return {};
}

}  // namespace phasmid
