// The largest input that is read. Each limit is far above real use; below them, time and memory grow with the input.
#pragma once

#include <cstddef>

#include "base/diagnostic.h"
#include "genotype/model.h"

namespace phasmid {

inline constexpr std::size_t max_genotype_bytes = std::size_t{8} << 20U;
inline constexpr std::size_t max_genes = 1'000'000;  ///< Of f1 and f4, where a gene can be a single byte.
inline constexpr std::size_t max_model_parts = 20'000;
inline constexpr std::size_t max_model_joints = 60'000;
inline constexpr std::size_t max_model_neurons = 20'000;
inline constexpr std::size_t max_model_connections = 200'000;

/// `at` is the text that took the count over the limit, and `what` a plural such as "parts".
[[nodiscard]] tl::unexpected<Diagnostic> over_limit(std::size_t limit, std::string_view what, Span at);

/// Readers call it for each gene, so it is inline.
[[nodiscard]] inline Status check_limit(std::size_t count, std::size_t limit, std::string_view what, Span at) {
    if (count > limit) return over_limit(limit, what, at);
    return {};
}

/// For a reader to call as the model grows, so that it stops before the memory is spent.
[[nodiscard]] Status check_model_size(const Model& model, Span at);

}  // namespace phasmid
