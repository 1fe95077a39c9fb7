#pragma once

#include <filesystem>

#include "base/diagnostic.h"

namespace phasmid {

/// A lock on a file, against other processes and other threads. It ends with this object or with the process, so a
/// killed run blocks nothing; a forked child, such as a worker of a pool in Python, has no share in it.
class FileLock {
public:
    enum class Patience { none, endless };

    /// One that holds nothing.
    FileLock() = default;
    /// The file is made if need be. Messages name its folder.
    [[nodiscard]] static Result<FileLock> take(const std::filesystem::path& file, Patience patience);

    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

private:
    int descriptor_ = -1;
};

}  // namespace phasmid
