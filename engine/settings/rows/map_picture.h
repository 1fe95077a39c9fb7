// A terrain from a PNG picture. It becomes the text of a map at once, so that what is stored needs no file.
#pragma once

#include <filesystem>

#include "engine/settings/setting.h"

namespace phasmid {

/// For a value such as "hills.png" or "hills.png*2-0.5": a map in which black is 0 and white is 1, before that scaling.
/// Any other value stays as it is.
[[nodiscard]] Result<SettingValue> take_in_picture(const SettingValue& value, const std::filesystem::path& folder);

}  // namespace phasmid
