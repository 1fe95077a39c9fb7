// What base/ otherwise asks of an operating system and its libraries.
#include "base/thread_pool.h"
#include "base/unicode.h"

extern "C" int phasmid_decode(const char* encoding, bool is_strict, const char* bytes, std::size_t size, char* text,
                              std::size_t room);

namespace phasmid {
namespace {

/// Returns whether it could.
bool decode_as(const char* encoding, bool is_strict, std::string_view bytes, std::string& text) {
    text.resize(3 * bytes.size());
    const int size = phasmid_decode(encoding, is_strict, bytes.data(), bytes.size(), text.data(), text.size());
    text.resize(size < 0 ? 0 : size);
    return size >= 0;
}

}  // namespace

/// A page that needs no special headers has no threads.
std::launch launch_policy() {
    return std::launch::deferred;
}

void run_on_threads(int /*count*/, int /*limit*/, const std::function<void()>& work) {
    work();
}

std::string to_utf8(std::string_view bytes) {
    const bool is_wide = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
    std::string text;
    if (is_wide || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        decode_as(bytes[0] == 0 || bytes.starts_with("\xFE\xFF") ? "utf-16be" : "utf-16le", false, bytes, text);
    } else if (!decode_as("utf-8", !bytes.starts_with("\uFEFF"), bytes, text)) {
        decode_as("windows-1252", false, bytes, text);
    }
    return text;
}

}  // namespace phasmid
