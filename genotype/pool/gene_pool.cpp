#include "genotype/pool/gene_pool.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "genotype/genotype.h"
#include "genotype/pool/plain_text.h"

namespace phasmid {
namespace {

constexpr std::string_view version_mark = "# Phasmid gene pool, format ";
constexpr int format_version = 1;

/// Locating a warning scans the genotype, so one with thousands of faults shows only the first of them.
constexpr std::size_t max_warnings = 100;

std::string_view value_of(const FileObject& object, std::string_view key) {
    const Field* field = object.find(key);
    return field != nullptr ? std::string_view{field->value} : std::string_view{};
}

bool is_pool(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (trim(line) == "org:" || line.starts_with("#include \"") || line.starts_with(version_mark)) return true;
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return false;
}

Status check_version(std::string_view text, const std::string& file) {
    if (!text.starts_with(version_mark)) return {};
    const auto version = parse_integer(trim(text.substr(0, text.find('\n')).substr(version_mark.size())));
    if (version.value_or(0) <= format_version) return {};
    return fail(
        fmt::format("{} has gene pool format {}, and this Phasmid reads up to {}", file, *version, format_version),
        "use a newer Phasmid");
}

}  // namespace

std::string_view PoolEntry::name() const {
    return trim(value_of(object, "name"));
}

std::string_view PoolEntry::genotype() const {
    return value_of(object, "genotype");
}

PoolEntry make_entry(std::string name, std::string genotype) {
    PoolEntry entry;
    entry.object.fields = {{"name", std::move(name)}, {"genotype", std::move(genotype), 1, 1}};
    return entry;
}

Result<GenePool> read_gene_pool(std::string_view text, const std::string& file) {
    if (!is_pool(text)) {
        std::optional<GenePool> rows = read_genotype_table(text, file);
        return rows ? std::move(*rows) : read_plain_genotypes(text, file);
    }
    if (const Status status = check_version(text, file); !status) return pass_on(status);
    auto contents = read_objects(text, file);
    if (!contents) return pass_on(contents);

    GenePool pool{.warnings = std::move(contents->warnings)};
    for (FileObject& object : contents->objects) {
        if (object.class_name == "org") {
            pool.entries.push_back({std::move(object)});
        } else {
            pool.warnings.push_back(
                locate({.message = fmt::format("this `{}` object is no creature; it is skipped", object.class_name)},
                       "", {object.file, object.line}));
        }
    }
    return pool;
}

std::string write_gene_pool(std::span<const PoolEntry> entries) {
    std::string text = fmt::format("{}{}\n\n", version_mark, format_version);
    for (const PoolEntry& entry : entries) text += write_object(entry.object);
    return text;
}

Result<Model> parse_entry(const PoolEntry& entry, const F1Rules& rules) {
    const FileObject& object = entry.object;
    const Field* field = object.find("genotype");
    if (field == nullptr) {
        const Diagnostic missing{.message = "this entry has no `genotype` field",
                                 .hint = "add a line such as genotype:X"};
        return tl::unexpected(locate(missing, "", {object.file, object.line}));
    }

    const Origin origin{object.file, field->line, field->column};
    Result<Model> model = parse_genotype(field->value, rules);
    if (!model) return tl::unexpected(locate(model.error(), field->value, origin));
    if (const std::size_t count = model->warnings.size(); count > max_warnings) {
        model->warnings.resize(max_warnings + 1);
        model->warnings.back() = {model->warnings.back().span,
                                  fmt::format("{} more warnings follow from here", count - max_warnings)};
    }
    for (Diagnostic& warning : model->warnings) warning = locate(warning, field->value, origin);
    return model;
}

}  // namespace phasmid
