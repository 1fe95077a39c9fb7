// The one rule by which a name that a user gives becomes a file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace phasmid {

/// Before the name of a shipped file, it means that one whatever other files there are.
inline constexpr std::string_view shipped_prefix = "shipped:";

struct FoundFile {
    std::string path;          ///< Finding it again gives the same file, from any folder.
    std::string_view shipped;  ///< Its text, if it is a shipped file.

    [[nodiscard]] bool is_shipped() const { return !shipped.empty(); }
    [[nodiscard]] Result<std::string> text() const;
};

/// What is at `folder / name`. If nothing is, a name with no folder in it may mean a shipped file, and `notes` is
/// told so. Anything else is an error, which suggests a name.
[[nodiscard]] Result<FoundFile> find_file(const std::string& name, std::vector<Diagnostic>& notes,
                                          const std::filesystem::path& folder = {});

/// For a name in a shipped file, or in stored settings: those never lead to a user's file.
[[nodiscard]] Result<FoundFile> find_shipped(std::string_view name);

/// "walk" for `mine/walk.toml` and for `shipped:walk.toml`.
[[nodiscard]] std::string name_of_experiment(std::string_view file);

}  // namespace phasmid
