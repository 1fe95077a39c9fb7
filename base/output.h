// Writing files that are never seen half-written. A file that a user names goes through engine/store/output.h.
#pragma once

#include <filesystem>
#include <string_view>

#include "base/diagnostic.h"

namespace phasmid {

/// A file in the making, which takes the place of its target in one step. Until then, and after a crash or on a full
/// disk, the target keeps its old contents. It is removed if it is not committed.
class Draft {
public:
    /// Refuses a read-only file. A link is followed, and the permissions are kept. A device or a pipe is written to
    /// directly.
    [[nodiscard]] static Result<Draft> begin(const std::filesystem::path& target);

    Draft(Draft&& other) noexcept;
    Draft& operator=(Draft&& other) noexcept;
    ~Draft();

    /// As it was given.
    [[nodiscard]] const std::filesystem::path& target() const { return target_; }
    /// Where another program can write the contents.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Adds to the contents.
    [[nodiscard]] Status write(std::string_view bytes);
    [[nodiscard]] Status commit();

private:
    Draft() = default;
    [[nodiscard]] tl::unexpected<Diagnostic> last_error() const;

    std::filesystem::path target_;
    std::filesystem::path path_;
    std::filesystem::path replaced_;  ///< The target, past any links. Empty if nothing is left to rename or remove.
    int descriptor_ = -1;
};

/// By way of a draft.
[[nodiscard]] Status write_file(const std::filesystem::path& path, std::string_view contents);

/// Where writing to `path` would end up: absolute, and past all links, even one to a file that is not there yet.
[[nodiscard]] std::filesystem::path destination_of(const std::filesystem::path& path);

/// Going by its name. Only a killed process leaves one behind.
[[nodiscard]] bool is_draft(const std::filesystem::path& path);

}  // namespace phasmid
