#include "render/studio/state/editing/file_names.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <random>

#include "base/format.h"
#include "base/text.h"
#include "engine/store/folder.h"

namespace phasmid {

std::string time_stamp() {
    const auto now = std::chrono::system_clock::now();
    const std::time_t seconds = std::chrono::system_clock::to_time_t(now);
    std::array<char, 32> stamp{};
    std::strftime(stamp.data(), stamp.size(), "%Y-%m-%d_%H%M%S", std::localtime(&seconds));
    const auto microseconds =
        std::chrono::duration_cast<std::chrono::microseconds>(now.time_since_epoch()).count() % 1000000;
    // A browser's clock is coarse.
    return fmt::format("{}_{:06}_{:08x}", stamp.data(), microseconds, std::random_device{}());
}

std::string free_name(std::string_view ending) {
    for (int number = 1;; ++number) {
        std::string name = fmt::format("phasmid-{}.{}", number, ending);
        if (std::error_code ignored; !std::filesystem::exists(name, ignored)) return name;
    }
}

bool is_pool_file(const std::filesystem::path& path) {
    return in_lower_case(path.extension().string()) == ".gen";
}

std::vector<std::string> entries_in(const std::filesystem::path& folder) {
    std::vector<std::string> paths;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{folder, ignored}) {
        const std::string ending = in_lower_case(entry.path().extension().string());
        const bool is_entry =
            entry.is_directory(ignored) ? is_run_folder(entry.path()) : ending == ".gen" || ending == ".txt";
        if (is_entry && !entry.path().filename().string().starts_with('.')) paths.push_back(entry.path().string());
    }
    std::ranges::sort(paths);
    return paths;
}

}  // namespace phasmid
