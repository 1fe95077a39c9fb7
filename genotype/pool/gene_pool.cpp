#include "genotype/pool/gene_pool.h"

#include <algorithm>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "genotype/genotype.h"
#include "genotype/mind/text.h"
#include "genotype/pool/bibites_file.h"
#include "genotype/pool/mind_file.h"
#include "genotype/pool/plain_text.h"
#include "genotype/temperament/text.h"

namespace phasmid {
namespace {

constexpr std::string_view version_mark = "# Phasmid gene pool, format ";
constexpr int format_version = 1;

std::string_view value_of(const FileObject& object, std::string_view key) {
    const Field* field = object.find(key);
    return field != nullptr ? std::string_view{field->value} : std::string_view{};
}

bool is_pool(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (trim(line) == "org:" || line.starts_with("#include \"") || line.starts_with(version_mark)) return true;
    }
    return false;
}

std::set<std::string> classes_beyond_framsticks(std::string_view genotype) {
    std::set<std::string> names;
    const Result<Model> model = parse_genotype(genotype);
    if (!model) return names;
    for (const Neuron& neuron : model->brain.neurons) {
        if (neuron.type != nullptr && neuron.type->family != Family::framsticks) names.insert(neuron.class_name);
    }
    return names;
}

Status check_version(std::string_view text, const std::string& file) {
    if (!text.starts_with(version_mark)) return {};
    const auto version = parse_integer(trim(text.substr(0, text.find('\n')).substr(version_mark.size())));
    if (version.value_or(0) <= format_version) return {};
    return fail(
        fmt::format("{} has gene pool format {}, and this Phasmid reads up to {}", file, *version, format_version),
        "use a newer Phasmid");
}

/// Reads the field into `genes`, unless it is absent or blank.
template <class Genes>
Status read_genes_field(const FileObject& object, std::string_view key, Result<Genes> (*parse)(std::string_view),
                        std::shared_ptr<const Genes>& genes) {
    const Field* field = object.find(key);
    if (field == nullptr || trim(field->value).empty()) return {};
    Result<Genes> parsed = parse(field->value);
    // A field that was set, and not read from a file, has no line.
    const Origin origin{object.file, std::max(field->line, 1), std::max(field->column, 1)};
    if (!parsed) return tl::unexpected(locate(parsed.error(), field->value, origin));
    genes = std::make_shared<const Genes>(std::move(*parsed));
    return {};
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
    if (is_creatures_genome(text)) {
        return fail(
            fmt::format("{} is a genome of Creatures, which cannot be read as text", file.empty() ? "this" : file),
            "name its file instead");
    }
    if (!file.empty() && text.find('\0') != std::string_view::npos)
        return fail(fmt::format("{} is not text, and so holds no genotype", file));
    if (is_bibites_file(text, file)) return read_bibites_file(text, file);
    if (!is_pool(text)) {
        if (std::optional<GenePool> rows = read_genotype_table(text, file)) return std::move(*rows);
        const bool is_mind = looks_like_mind(text) || (file.ends_with(".mind") && !trim(text).empty());
        return is_mind ? read_mind_file(text, file) : read_plain_genotypes(text, file);
    }
    if (const Status status = check_version(text, file); !status) return pass_on(status);
    auto contents = read_objects(text, file);
    if (!contents) return pass_on(contents);

    GenePool pool{.warnings = std::move(contents->warnings)};
    for (FileObject& object : contents->objects) {
        if (object.class_name == "org") {
            pool.entries.push_back({std::move(object), !text.starts_with(version_mark)});
        } else {
            add_warning(
                pool.warnings,
                locate({.message = fmt::format("this `{}` object is no creature; it is skipped", object.class_name)},
                       "", {object.file, object.line}));
        }
    }
    return pool;
}

std::string write_gene_pool(std::span<const PoolEntry> entries) {
    std::string text = fmt::format("{}{}\n\n", version_mark, format_version);
    for (const PoolEntry& entry : entries) {
        if (const auto note = note_for_framsticks({&entry, 1})) text += fmt::format("# Note: {}.\n", note->message);
        text += write_object(entry.object);
    }
    return text;
}

std::optional<Diagnostic> note_for_framsticks(std::span<const PoolEntry> entries) {
    std::set<std::string> lacking;
    std::int64_t users = 0;
    for (const PoolEntry& entry : entries) {
        const std::set<std::string> own = classes_beyond_framsticks(entry.genotype());
        lacking.insert(own.begin(), own.end());
        users += own.empty() ? 0 : 1;
    }
    if (lacking.empty()) return std::nullopt;
    const std::string who =
        entries.size() == 1 ? "this genotype uses"
                            : fmt::format("{} of the {} genotypes use{}", users, entries.size(), users == 1 ? "s" : "");
    return Diagnostic{
        .message = fmt::format("{} node classes that Framsticks lacks: {}", who,
                               join(std::vector(lacking.begin(), lacking.end()), ", ")),
        .hint = "it loads the bodies, but these neurons do nothing there; `mutation.nodes` chooses the classes"};
}

Result<Model> parse_entry(const PoolEntry& entry, const F1Rules& rules) {
    const FileObject& object = entry.object;
    const Field* field = object.find("genotype");
    if (field == nullptr) {
        const Diagnostic missing{.message = "this entry has no `genotype` field",
                                 .hint = "add a line such as genotype:X"};
        return tl::unexpected(locate(missing, "", {object.file, object.line}));
    }

    const Origin origin{object.file, std::max(field->line, 1), std::max(field->column, 1)};
    Result<Model> model = parse_genotype(field->value, rules);
    if (!model) return tl::unexpected(locate(model.error(), field->value, origin));
    for (Diagnostic& warning : model->warnings) warning = locate(warning, field->value, origin);
    Status status = read_genes_field(object, "mind", parse_mind, model->mind);
    if (status) status = read_genes_field(object, "temperament", parse_temperament, model->temperament);
    if (!status) return pass_on(status);
    return model;
}

}  // namespace phasmid
