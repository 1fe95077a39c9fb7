#include "genotype/genotype.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "genotype/f0/reader.h"
#include "genotype/f1/grow.h"
#include "genotype/f4/reader.h"
#include "genotype/f9/reader.h"
#include "genotype/limits.h"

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

Result<Model> parse_genotype(std::string_view text, const F1Rules& rules) {
    if (text.size() > max_genotype_bytes) {
        return fail(Span{0, 1},
                    fmt::format("this genotype is longer than {} MiB, which is the limit", max_genotype_bytes >> 20U));
    }
    const std::string plain = without_typography(text);
    const Result<Format> format = format_of(plain);
    if (!format) return pass_on(format);
    const std::size_t start = read_prefix(plain).length;
    if (*format == Format::f1) return parse_f1(plain, start, rules);
    if (*format == Format::f0) return parse_f0(plain, start);
    return *format == Format::f4 ? parse_f4(plain, start) : parse_f9(plain, start);
}

}  // namespace phasmid
