#include "base/file.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstring>
#include <utility>

#include <sys/stat.h>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >= 0xD800 && code < 0xDC00 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + ((code - 0xD800) << 10U) + (unit(at) & 0x3FFU);
        }
        append_utf8(text, code);
    }
    return text;
}

bool is_utf8(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size();) {
        const int length = std::countl_one(static_cast<unsigned char>(bytes[at++]));
        if (length == 1 || length > 4) return false;
        for (int i = 1; i < length; ++i) {
            if (at == bytes.size() || !is_utf8_continuation(bytes[at])) return false;
            ++at;
        }
    }
    return true;
}

std::string from_windows_1252(std::string_view bytes) {
    // Windows-1252 is Latin-1 except for these 32 codes from 0x80.
    constexpr std::u32string_view high = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append_utf8(text, code >= 0x80 && code < 0xA0 ? high[code - 0x80] : code);
    }
    return text;
}

std::string to_utf8(std::string bytes) {
    const bool has_pair = bytes.size() >= 2;
    if (bytes.starts_with("\xFF\xFE") || (has_pair && bytes[0] != 0 && bytes[1] == 0)) return from_utf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF") || (has_pair && bytes[0] == 0 && bytes[1] != 0)) return from_utf16(bytes, true);
    return is_utf8(bytes) ? std::move(bytes) : from_windows_1252(bytes);
}

tl::unexpected<Diagnostic> cannot(std::string_view verb, std::string_view name, int error) {
    return fail(fmt::format("cannot {} {}: {}", verb, name, std::strerror(error)));
}

tl::unexpected<Diagnostic> too_large(std::string_view name) {
    return fail(fmt::format("{} is larger than 1 GiB, which is the limit", name), "split it into several files");
}

std::vector<FileId>*& current_log() {
    thread_local std::vector<FileId>* log = nullptr;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
    return log;
}

std::optional<FileId> id_in(const struct stat& status) {
    return S_ISREG(status.st_mode) ? std::optional{FileId{status.st_dev, status.st_ino}} : std::nullopt;
}

Result<std::string> read_stream(std::FILE* stream, std::string_view name) {
    if (struct stat status{}; current_log() != nullptr && fstat(fileno(stream), &status) == 0) {
        if (const std::optional<FileId> id = id_in(status)) current_log()->push_back(*id);
    }
    std::string bytes;
    std::array<char, 65536> buffer{};
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream)) {
        if (bytes.size() + count > max_file_bytes) return too_large(name);
        bytes.append(buffer.data(), count);
    }
    if (std::ferror(stream) != 0) return cannot("read", name, errno);
    return bytes;
}

}  // namespace

std::string decode_text(std::string bytes) {
    std::string text = to_utf8(std::move(bytes));
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string_view rest = text;
    while (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
    text.erase(0, text.size() - rest.size());
    if (text.find("\r\n") == std::string::npos && std::ranges::count(text, '\r') > std::ranges::count(text, '\n'))
        std::ranges::replace(text, '\r', '\n');
    std::erase(text, '\r');
    return text;
}

Result<std::string> read_bytes(const std::filesystem::path& path) {
    std::error_code no_size;
    if (std::filesystem::file_size(path, no_size) > max_file_bytes && !no_size) return too_large(path.string());
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (file == nullptr) return cannot("read", path.string(), errno);
    auto bytes = read_stream(file, path.string());
    std::fclose(file);
    return bytes;
}

Result<std::string> read_text(std::FILE* stream, std::string_view name) {
    return read_stream(stream, name).map(decode_text);
}

Result<std::string> read_text(const std::filesystem::path& path) {
    return read_bytes(path).map(decode_text);
}

std::optional<FileId> id_of(const std::filesystem::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? id_in(status) : std::nullopt;
}

ReadLog::ReadLog() : outer_(std::exchange(current_log(), &files_)) {}

ReadLog::~ReadLog() {
    current_log() = outer_;
}

}  // namespace phasmid
