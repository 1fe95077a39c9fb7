#pragma once

#include <string_view>

namespace phasmid {

/// Results repeat exactly only within one version.
[[nodiscard]] std::string_view version();

}  // namespace phasmid
