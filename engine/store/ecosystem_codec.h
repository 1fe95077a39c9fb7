// A saved world's contents, as CBOR (RFC 8949) with a name for every field.
#pragma once

#include "engine/ecosystem/saving.h"
#include "engine/settings/settings.h"

namespace phasmid {

[[nodiscard]] std::string encode_world(const std::string& experiment, SavedWorld saved);

/// The experiment that it holds is read into `settings`. An error names the field that is missing or wrong.
[[nodiscard]] Result<SavedWorld> decode_world(std::string_view bytes, int format, Settings& settings);

}  // namespace phasmid
