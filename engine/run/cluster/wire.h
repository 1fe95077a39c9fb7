// Recipes and children as bytes, for processes that run the same build on the same kind of machine.
// Only a build with MPI, and the browser's, have this.
#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "engine/run/workload.h"

namespace phasmid {

[[nodiscard]] std::string pack_order(const Order& order);
[[nodiscard]] Order unpack_order(std::string_view bytes);

/// Of an error, only the message is kept.
[[nodiscard]] std::string pack_children(const Result<std::vector<ScoredChild>>& children);
[[nodiscard]] Result<std::vector<ScoredChild>> unpack_children(std::string_view bytes);

}  // namespace phasmid
