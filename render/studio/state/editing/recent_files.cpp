#include "render/studio/state/editing/recent_files.h"

#include <algorithm>

#include "render/studio/state/editing/file_names.h"

namespace phasmid {
namespace {

constexpr std::size_t most_recent_files = 10;

}  // namespace

void RecentFiles::note(const std::filesystem::path& path) const {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::canonical(path, error);
    if (error) return;
    std::size_t kept = 1;
    for (const std::filesystem::path& link : links()) {
        if (std::filesystem::read_symlink(link, error) == whole || ++kept > most_recent_files)
            std::filesystem::remove(link, error);
    }
    std::filesystem::create_directories(folder_, error);
    std::filesystem::create_symlink(whole, folder_ / time_stamp(), error);
}

std::vector<std::filesystem::path> RecentFiles::list() const {
    std::vector<std::filesystem::path> paths;
    std::error_code ignored;
    for (const std::filesystem::path& link : links()) {
        if (std::filesystem::exists(link, ignored)) paths.push_back(std::filesystem::read_symlink(link, ignored));
    }
    return paths;
}

std::vector<std::filesystem::path> RecentFiles::links() const {
    std::vector<std::filesystem::path> paths;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{folder_, ignored}) {
        if (entry.is_symlink(ignored)) paths.push_back(entry.path());
    }
    std::ranges::sort(paths, std::greater{});
    return paths;
}

}  // namespace phasmid
