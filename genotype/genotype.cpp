#include "genotype/genotype.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "genotype/f0/reader.h"
#include "genotype/f1/grow.h"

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
    const Span span{0, prefix.length};
    if (prefix.format == "invalid") return fail(span, "Framsticks marked this genotype as invalid");
    if (prefix.format.empty() || prefix.format.size() > 2) {
        return fail(span, "this prefix names no format", "f0 starts with //0 on a line of its own; f1 needs no prefix");
    }
    return fail(span, fmt::format("the format f{} is not supported", prefix.format), "Phasmid reads f1 and f0");
}

Result<Model> parse_genotype(std::string_view text) {
    const Result<Format> format = format_of(text);
    if (!format) return pass_on(format);
    const std::size_t start = read_prefix(text).length;
    return *format == Format::f1 ? parse_f1(text, start) : parse_f0(text, start);
}

}  // namespace phasmid
