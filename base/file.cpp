#include "base/file.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include <sys/stat.h>

#include "base/format.h"
#include "base/unicode.h"

namespace phasmid {
namespace {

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

std::string decode_text(std::string_view bytes) {
    std::string text = to_utf8(bytes);
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string_view rest = text;
    while (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
    text.erase(0, text.size() - rest.size());
    // A Mac's table ends its rows with CR, and may have LF within cells. Framsticks' own files have stray CRs.
    const bool has_mac_rows =
        text.find('\r') < text.find('\n') || std::ranges::count(text, '\r') > std::ranges::count(text, '\n');
    if (has_mac_rows && text.find("\r\n") == std::string::npos) std::ranges::replace(text, '\r', '\n');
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
