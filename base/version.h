#pragma once

#include <string_view>

namespace phasmid {

[[nodiscard]] std::string_view version();

/// It goes up whenever the same creature, settings and seed would score otherwise. Scores of different revisions are
/// never compared. A test ties it to the pinned hashes.
inline constexpr int score_revision = 4;

}  // namespace phasmid
