#include <algorithm>
#include <filesystem>

#include "base/text.h"
#include "genotype/genotype.h"
#include "genotype/pool/plain_text.h"

namespace phasmid {
namespace {

bool is_remark(std::string_view line) {
    return trim(line).empty() || trim(line).starts_with('#');
}

bool is_balanced(std::string_view text) {
    return std::ranges::count(text, '(') == std::ranges::count(text, ')') &&
           std::ranges::count(text, '[') == std::ranges::count(text, ']');
}

/// It could be a whole genotype, though perhaps one with a mistake in it.
bool stands_alone(std::string_view line) {
    return line.starts_with("/*") ||
           (is_balanced(line) && line.find('X') < line.find_first_of("[]") && line.find('(') <= line.find(')'));
}

bool is_list(std::string_view text, std::span<const std::string_view> lines) {
    if (lines.size() < 2 || lines.front().starts_with("//")) return false;
    if (lines.front().starts_with("/*"))
        return std::ranges::any_of(lines.subspan(1), [](std::string_view line) { return line.starts_with("/*"); });
    const auto whole = std::ranges::count_if(lines, stands_alone);
    if (whole == std::ssize(lines)) return true;
    // The other lines are either pieces of a wrapped genotype, and then the text reads as one, or mistakes in a list.
    const Result<Model> as_one = parse_genotype(text);
    return 2 * whole >= std::ssize(lines) && !(as_one && is_balanced(text));
}

PoolEntry entry_at(std::string_view genotype, const Origin& origin) {
    PoolEntry entry;
    entry.object.file = origin.file;
    entry.object.fields = {{"genotype", std::string{genotype}, origin.line, origin.column}};
    return entry;
}

}  // namespace

GenePool read_plain_genotypes(std::string_view text, const std::string& file) {
    std::vector<std::string_view> lines;
    std::vector<Origin> origins;
    int number = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = take_line(rest);
        ++number;
        if (is_remark(line)) continue;
        lines.push_back(trim(line));
        const std::string_view indent = line.substr(0, span_in(line, lines.back()).begin);
        origins.push_back({file, number, 1 + static_cast<int>(count_characters(indent))});
    }
    const std::string_view all = lines.empty() ? trim(text) : trim(text.substr(span_in(text, lines.front()).begin));

    GenePool pool;
    // A genotype given directly is always one, however it is laid out.
    if (file.empty() || !is_list(all, lines)) {
        pool.entries.push_back(entry_at(all, origins.empty() ? Origin{file} : origins.front()));
        pool.entries.back().object.set("name", std::filesystem::path{file}.stem().string());
        return pool;
    }
    for (std::size_t i = 0; i < lines.size(); ++i) pool.entries.push_back(entry_at(lines[i], origins[i]));
    const bool may_be_wrapped = std::ranges::none_of(std::span{lines}.first(lines.size() - 1),
                                                     [](std::string_view line) { return line.ends_with(')'); });
    if (may_be_wrapped && parse_genotype(all)) {
        add_warning(pool.warnings,
                    locate({.message = "each line is read as a genotype, though together they could also be one",
                            .hint = "if they are one, put them on one line"},
                           "", origins.front()));
    }
    return pool;
}

}  // namespace phasmid
