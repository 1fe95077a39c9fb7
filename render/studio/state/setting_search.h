// Finding a setting by a few words.
#pragma once

#include "engine/settings/setting.h"

namespace phasmid {

/// Those that have every word in their key or their help, in either case. Those whose key has them all come first.
[[nodiscard]] std::vector<const Setting*> search_settings(std::string_view words);

}  // namespace phasmid
