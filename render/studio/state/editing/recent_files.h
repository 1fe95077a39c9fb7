// What was opened or saved lately. Each is a symbolic link whose name sorts by age, so two studios can both add to it.
#pragma once

#include <filesystem>
#include <vector>

namespace phasmid {

class RecentFiles {
public:
    explicit RecentFiles(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Does nothing unless it exists.
    void note(const std::filesystem::path& path) const;
    /// Newest first, and only those that are still there.
    [[nodiscard]] std::vector<std::filesystem::path> list() const;

private:
    [[nodiscard]] std::vector<std::filesystem::path> links() const;

    std::filesystem::path folder_;
};

}  // namespace phasmid
