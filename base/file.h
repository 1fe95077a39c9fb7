// Reading files, and text however it was saved.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace phasmid {

inline constexpr std::size_t max_file_bytes = std::size_t{1} << 30U;

/// UTF-8 with LF line ends, from UTF-8, UTF-16 or Windows-1252 bytes with or without a byte-order mark.
/// A lone CR ends a line only where it is the commonest line end, and there is no CR LF.
[[nodiscard]] std::string decode_text(std::string_view bytes);

[[nodiscard]] Result<std::string> read_bytes(const std::filesystem::path& path);

/// The decoded contents.
[[nodiscard]] Result<std::string> read_text(const std::filesystem::path& path);
[[nodiscard]] Result<std::string> read_text(std::FILE* stream, std::string_view name);

/// The same under every spelling of a path, and through every link.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    bool operator==(const FileId&) const = default;
};

/// Absent unless it is an ordinary file.
[[nodiscard]] std::optional<FileId> id_of(const std::filesystem::path& path);

/// While it lives, it notes each ordinary file that its thread reads: also those that another file includes or
/// extends, and one behind standard input.
class ReadLog {
public:
    ReadLog();
    ~ReadLog();
    ReadLog(const ReadLog&) = delete;
    ReadLog& operator=(const ReadLog&) = delete;

    [[nodiscard]] const std::vector<FileId>& files() const { return files_; }

private:
    std::vector<FileId> files_;
    std::vector<FileId>* outer_;
};

}  // namespace phasmid
