#include "base/markup.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/format.h"

namespace phasmid {
namespace {

std::string opening(std::string_view name, std::initializer_list<Attribute> attributes) {
    std::string text = fmt::format("<{}", name);
    for (const Attribute& attribute : attributes) text += attribute.written;
    return text;
}

}  // namespace

Attribute::Attribute(std::string_view key, std::string_view text)
    : written(fmt::format(" {}=\"{}\"", key, Markup{text}.source())) {}

Attribute::Attribute(std::string_view key, double number)
    : written(fmt::format(" {}=\"{:g}\"", key, std::round(100 * number) / 100)) {}

Markup::Markup(std::string_view text) {
    for (const char c : text) {
        if (c == '<' || c == '>' || c == '&' || c == '"') {
            source_ += c == '<' ? "&lt;" : (c == '>' ? "&gt;" : (c == '&' ? "&amp;" : "&quot;"));
        } else {
            // XML allows hardly any control character.
            source_ += static_cast<unsigned char>(c) < ' ' && c != '\n' ? ' ' : c;
        }
    }
}

Markup Markup::verbatim(std::string source) {
    Markup markup;
    markup.source_ = std::move(source);
    return markup;
}

Markup& Markup::operator+=(const Markup& more) {
    source_ += more.source_;
    return *this;
}

Markup element(std::string_view name, std::initializer_list<Attribute> attributes, const Markup& content) {
    return Markup::verbatim(fmt::format("{}>{}</{}>", opening(name, attributes), content.source(), name));
}

Markup element(std::string_view name, const Markup& content) {
    return element(name, {}, content);
}

Markup leaf(std::string_view name, std::initializer_list<Attribute> attributes) {
    return Markup::verbatim(opening(name, attributes) + "/>");
}

std::string html_document(const std::string& title, std::string_view generator, const std::string& policy,
                          std::string_view style, const Markup& body) {
    const Markup head = leaf("meta", {{"charset", "utf-8"}}) +
                        leaf("meta", {{"http-equiv", "Content-Security-Policy"},
                                      {"content", "default-src 'none'; style-src 'unsafe-inline'; " + policy}}) +
                        leaf("meta", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}}) +
                        leaf("meta", {{"name", "generator"}, {"content", generator}}) + element("title", title) +
                        element("style", Markup::verbatim(std::string{style}));
    return "<!DOCTYPE html>\n" +
           element("html", {{"lang", "en"}}, element("head", head) + element("body", body)).source() + "\n";
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view three = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8U | (i < three.size() ? static_cast<unsigned char>(three[i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i) text += i <= three.size() ? digits[(bits >> (18 - 6 * i)) & 63U] : '=';
    }
    return text;
}

std::string data_url(std::string_view media_type, std::string_view bytes) {
    return fmt::format("data:{};base64,{}", media_type, base64(bytes));
}

std::string css_colour(unsigned rgb) {
    return fmt::format("#{:06x}", rgb);
}

std::string readable(double number, int digits) {
    if (!std::isfinite(number)) return "–";
    const double size = std::abs(number);
    const bool has_fraction = size < std::pow(10, digits - 1) && number != std::round(number);
    if (size < 1000 || size >= 1e12 || has_fraction) return fmt::format("{:.{}g}", number + 0.0, digits);
    std::string text = fmt::format("{:.0f}", size);
    for (auto at = std::ssize(text) - 3; at > 0; at -= 3) text.insert(at, ",");
    return (number < 0 ? "-" : "") + text;
}

}  // namespace phasmid
