#include "engine/settings/shipped.h"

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

std::vector<std::string> shipped_experiment_names() {
    std::vector<std::string> names;
    for (const ShippedFile& file : shipped_files()) {
        if (file.path.ends_with(".toml") && file.path.find('/') == std::string_view::npos)
            names.emplace_back(file.path.substr(0, file.path.rfind('.')));
    }
    std::ranges::stable_partition(names, [](const std::string& name) { return name == "walk"; });
    return names;
}

}  // namespace phasmid
