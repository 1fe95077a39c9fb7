#include "engine/run/shipped.h"

#include <algorithm>
#include <array>

namespace phasmid {

std::span<const ShippedFile> shipped_files() {
    static constexpr auto files = std::to_array<ShippedFile>({
#include "shipped.inc"
    });
    return files;
}

std::string_view shipped_text(std::string_view path) {
    const auto files = shipped_files();
    const auto found = std::ranges::find(files, path, &ShippedFile::path);
    return found == files.end() ? std::string_view{} : found->text;
}

}  // namespace phasmid
