#pragma once

#include <filesystem>
#include <span>

#include "base/file.h"
#include "render/scene/image.h"

namespace phasmid {

/// Through `save_output`.
[[nodiscard]] Status write_png(const Image& image, const std::filesystem::path& path,
                               std::span<const FileId> inputs = {});

}  // namespace phasmid
