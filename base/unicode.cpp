#include "base/unicode.h"

#include <array>

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

namespace phasmid {
namespace {

/// ICU's `ucsdet` cannot do this: it takes English in UTF-8 for Latin-1, and a short line of Windows-1252 for UTF-16.
const char* charset_of(std::string_view bytes) {
    UErrorCode error = U_ZERO_ERROR;
    if (const char* marked = ucnv_detectUnicodeSignature(bytes.data(), bytes.size(), nullptr, &error)) return marked;
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) return bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE";
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), bytes.size(), &error);
    return error == U_INVALID_CHAR_FOUND ? "windows-1252" : "UTF-8";
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
    constexpr std::size_t chunk = 4096;
    UErrorCode error = U_ZERO_ERROR;
    const icu::LocalUConverterPointer from{ucnv_open(charset_of(bytes), &error)};
    const icu::LocalUConverterPointer to{ucnv_open("UTF-8", &error)};
    std::array<UChar, chunk> pivot{};
    UChar* pivot_read = pivot.data();
    UChar* pivot_written = pivot.data();
    const char* unread = bytes.data();
    std::string text;
    // In pieces, as the calls that take a whole text count in 32 bits.
    do {
        std::array<char, chunk> piece{};
        char* end = piece.data();
        error = U_ZERO_ERROR;
        ucnv_convertEx(to.getAlias(), from.getAlias(), &end, piece.data() + chunk, &unread, bytes.data() + bytes.size(),
                       pivot.data(), &pivot_read, &pivot_written, pivot.data() + chunk, false, true, &error);
        text.append(piece.data(), end);
    } while (error == U_BUFFER_OVERFLOW_ERROR);
    return text;
}

void append_utf8(std::string& text, char32_t code) {
    icu::UnicodeString{static_cast<UChar32>(code)}.toUTF8String(text);
}

}  // namespace phasmid
