// A mind's genes as text. It may start with the name of a shipped mind, and then says only what differs from that.
#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "neuro/mind/genes.h"

namespace phasmid {

[[nodiscard]] Result<MindGenome> parse_mind(std::string_view text);

/// Whether its first word is one that a mind's text can start with.
[[nodiscard]] bool looks_like_mind(std::string_view text);

/// As the differences from a shipped mind, if it is like one. `parse_mind` gives the same genome back.
[[nodiscard]] std::string write_mind(const MindGenome& genome);

/// Every gene, with no mention of a shipped mind.
[[nodiscard]] std::string write_whole_mind(const MindGenome& genome);

}  // namespace phasmid
