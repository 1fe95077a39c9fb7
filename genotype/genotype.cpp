#include "genotype/genotype.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "genotype/encoding.h"
#include "genotype/limits.h"

namespace phasmid {

Prefix read_prefix(std::string_view text) {
    if (text.starts_with("//")) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        const std::string_view line = text.substr(2, end - 2);
        return {trim(line.substr(0, line.find('#'))), std::min(end + 1, text.size())};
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
    for (const Encoding& encoding : encoding_table()) {
        if (encoding.prefix == prefix.format) return encoding.format;
    }
    const Span span{0, prefix.length};
    if (prefix.format == "invalid") return fail(span, "Framsticks marked this genotype as invalid");
    if (prefix.format.empty() || prefix.format.size() > 2) {
        return fail(span, "this prefix names no format", "the first line can be //0 or //segments; f1 needs no prefix");
    }
    const std::vector<std::string> names = encoding_names();
    return fail(
        span, fmt::format("the format f{} is not supported", prefix.format),
        fmt::format("Phasmid reads {} and {}", join(std::span{names}.first(names.size() - 1), ", "), names.back()));
}

Result<Model> parse_genotype(std::string_view text, const F1Rules& rules) {
    if (text.size() > max_genotype_bytes) {
        return fail(Span{0, 1},
                    fmt::format("this genotype is longer than {} MiB, which is the limit", max_genotype_bytes >> 20U));
    }
    const std::string plain = without_typography(text);
    const Result<Format> format = format_of(plain);
    if (!format) return pass_on(format);
    if (const std::string_view rest = trim(plain); rest.starts_with("segment") || rest.starts_with("tempo"))
        return fail(span_in(plain, rest.substr(0, 5)), "this looks like `segments`, but has no prefix",
                    "put /*segments*/ before it");
    return encoding_of(*format).parse(plain, read_prefix(plain).length, rules);
}

}  // namespace phasmid
