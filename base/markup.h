// HTML and SVG. Text becomes markup only by being escaped, so a user's name for something stays text.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace phasmid {

struct Attribute {
    Attribute(std::string_view key, std::string_view text);
    Attribute(std::string_view key, double number);

    std::string written;
};

class Markup {
public:
    Markup() = default;
    Markup(std::string_view text);
    Markup(const std::string& text) : Markup(std::string_view{text}) {}
    Markup(const char* text) : Markup(std::string_view{text}) {}

    /// Only for the program's own constants.
    [[nodiscard]] static Markup verbatim(std::string source);

    Markup& operator+=(const Markup& more);
    [[nodiscard]] friend Markup operator+(Markup first, const Markup& second) { return first += second; }

    [[nodiscard]] const std::string& source() const { return source_; }

private:
    std::string source_;
};

[[nodiscard]] Markup element(std::string_view name, std::initializer_list<Attribute> attributes, const Markup& content);
[[nodiscard]] Markup element(std::string_view name, const Markup& content);
/// One that has no content, such as `img` or `circle`.
[[nodiscard]] Markup leaf(std::string_view name, std::initializer_list<Attribute> attributes);

/// A whole page in English. `policy` is what it may use besides its own `style`, as a Content-Security-Policy.
[[nodiscard]] std::string html_document(const std::string& title, std::string_view generator, const std::string& policy,
                                        std::string_view style, const Markup& body);

[[nodiscard]] std::string base64(std::string_view bytes);
[[nodiscard]] std::string data_url(std::string_view media_type, std::string_view bytes);
[[nodiscard]] std::string css_colour(unsigned rgb);

/// For reading: about `digits` significant digits, with thousands set apart. A dash if it is not finite.
[[nodiscard]] std::string readable(double number, int digits = 4);

}  // namespace phasmid
