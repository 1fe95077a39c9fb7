#include "genotype/genotype.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "genotype/f0/reader.h"
#include "genotype/f1/grow.h"
#include "genotype/f4/reader.h"
#include "genotype/f9/reader.h"

namespace phasmid {

Prefix read_prefix(std::string_view text) {
    if (text.starts_with("//")) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        return {trim(text.substr(2, end - 2)), std::min(end + 1, text.size())};
    }
    if (text.starts_with("/*")) {
        if (const std::size_t end = text.find("*/", 2); end != std::string_view::npos) {
            return {text.substr(2, end - 2), end + 2};
        }
    }
    return {};
}

Result<Format> format_of(std::string_view text) {
    const Prefix prefix = read_prefix(text);
    if (prefix.format == "1") return Format::f1;
    if (prefix.format == "0") return Format::f0;
    if (prefix.format == "4") return Format::f4;
    if (prefix.format == "9") return Format::f9;
    const Span span{0, prefix.length};
    if (prefix.format == "invalid") return fail(span, "Framsticks marked this genotype as invalid");
    if (prefix.format.empty() || prefix.format.size() > 2) {
        return fail(span, "this prefix names no format", "f0 starts with //0 on a line of its own; f1 needs no prefix");
    }
    return fail(span, fmt::format("the format f{} is not supported", prefix.format), "Phasmid reads f1, f0, f4 and f9");
}

std::string plain_genes(std::string_view text) {
    std::string plain{text};
    if (count_characters(text) == text.size()) return plain;
    for (const std::string_view blank : {"\u00A0", "\u2009", "\u200B", "\u202F", "\uFEFF"}) {
        for (std::size_t at = 0; (at = plain.find(blank, at)) != std::string::npos;)
            plain.replace(at, blank.size(), blank.size(), ' ');
    }
    for (const std::string_view dash : {"\u2010", "\u2011", "\u2013", "\u2212"}) {
        for (std::size_t at = 0; (at = plain.find(dash, at)) != std::string::npos; at += dash.size()) {
            const char next = plain[at + dash.size()];
            if (is_digit(next) || next == '.') plain.replace(at, dash.size(), "  -");
        }
    }
    return plain;
}

Result<Model> parse_genotype(std::string_view text, const F1Rules& rules) {
    const std::string plain = plain_genes(text);
    const Result<Format> format = format_of(plain);
    if (!format) return pass_on(format);
    const std::size_t start = read_prefix(plain).length;
    if (*format == Format::f1) return parse_f1(plain, start, rules);
    if (*format == Format::f0) return parse_f0(plain, start);
    return *format == Format::f4 ? parse_f4(plain, start) : parse_f9(plain, start);
}

}  // namespace phasmid
