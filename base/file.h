// Reading text however it was saved, and writing files that are never seen half-written.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/diagnostic.h"

namespace phasmid {

inline constexpr std::size_t max_file_bytes = std::size_t{1} << 30U;

/// UTF-8 with LF line ends, from UTF-8, UTF-16 or Windows-1252 bytes with or without a byte-order mark.
/// A lone CR ends a line only in a text with no LF at all.
[[nodiscard]] std::string decode_text(std::string bytes);

[[nodiscard]] Result<std::string> read_bytes(const std::filesystem::path& path);

/// The decoded contents.
[[nodiscard]] Result<std::string> read_text(const std::filesystem::path& path);
[[nodiscard]] Result<std::string> read_text(std::FILE* stream, std::string_view name);

/// Replaces the file in one step: a crash or a full disk leaves the old contents.
[[nodiscard]] Status write_file(const std::filesystem::path& path, std::string_view contents);

}  // namespace phasmid
