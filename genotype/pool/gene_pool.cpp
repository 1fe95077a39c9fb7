#include "genotype/pool/gene_pool.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "genotype/genotype.h"
#include "genotype/mind/text.h"
#include "genotype/pool/bibites_file.h"
#include "genotype/pool/mind_file.h"
#include "genotype/pool/plain_text.h"
#include "genotype/pool/result_lists.h"
#include "genotype/temperament/text.h"

namespace phasmid {
namespace {

constexpr std::string_view version_mark = "# Phasmid gene pool, format ";
constexpr int format_version = 2;

/// Long settings, such as those with a height map, are written once. Later entries name them by their checksum.
constexpr std::size_t longest_repeated_settings = 1000;
constexpr std::string_view repeat_mark = "as above: ";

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

Result<std::int64_t> read_version(std::string_view text, const std::string& file) {
    if (!text.starts_with(version_mark)) return 0;
    const std::int64_t version =
        parse_integer(trim(text.substr(0, text.find('\n')).substr(version_mark.size()))).value_or(1);
    if (version <= format_version) return version;
    return fail(
        fmt::format("{} has gene pool format {}, and this Phasmid reads up to {}", file, version, format_version),
        "use a newer Phasmid");
}

Status share_settings(std::span<PoolEntry> entries) {
    std::map<std::string, std::shared_ptr<const Field>, std::less<>> known;
    for (PoolEntry& entry : entries) {
        const auto field = std::ranges::find(entry.object.fields, settings_field, &Field::key);
        if (field == entry.object.fields.end()) continue;
        const bool is_repeat = field->value.starts_with(repeat_mark);
        std::shared_ptr<const Field>& shared =
            known[is_repeat ? std::string{trim(std::string_view{field->value}.substr(repeat_mark.size()))}
                            : checksum_of(field->value)];
        if (!shared && is_repeat) {
            const Diagnostic lost{
                .message = "this entry shares the settings of an earlier one, which is gone or changed",
                .hint = fmt::format("copy that one's `{}` here, or delete this line", settings_field)};
            return tl::unexpected(locate(lost, "", {entry.object.file, field->line}));
        }
        if (!shared || (!is_repeat && shared->value != field->value)) shared = std::make_shared<const Field>(*field);
        entry.settings = shared;
        entry.object.fields.erase(field);
    }
    return {};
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
    if (std::optional<Result<GenePool>> list = read_json_list(text, file)) return std::move(*list);
    if (is_bibites_file(text, file)) return read_bibites_file(text, file);
    if (!is_pool(text)) {
        if (std::optional<GenePool> records = read_competition_results(text, file)) return std::move(*records);
        if (std::optional<Result<GenePool>> rows = read_genotype_table(text, file)) return std::move(*rows);
        const bool is_mind = looks_like_mind(text) || (file.ends_with(".mind") && !trim(text).empty());
        return is_mind ? read_mind_file(text, file) : read_plain_genotypes(text, file);
    }
    const Result<std::int64_t> format = read_version(text, file);
    if (!format) return pass_on(format);
    auto contents = read_objects(text, file);
    if (!contents) return pass_on(contents);

    GenePool pool{.warnings = std::move(contents->warnings), .format = *format};
    for (FileObject& object : contents->objects) {
        if (object.class_name == "org") {
            pool.entries.push_back({std::move(object), *format == 0});
        } else {
            add_warning(
                pool.warnings,
                locate({.message = fmt::format("this `{}` object is no creature; it is skipped", object.class_name)},
                       "", {object.file, object.line}));
        }
    }
    return share_settings(pool.entries).map([&] { return std::move(pool); });
}

std::string write_gene_pool(std::span<const PoolEntry> entries) {
    std::string text = fmt::format("{}{}\n\n", version_mark, format_version);
    std::map<const Field*, std::string> repeats;
    for (const PoolEntry& entry : entries) {
        if (const auto note = note_for_framsticks({&entry, 1})) text += fmt::format("# Note: {}.\n", note->message);
        FileObject object = entry.object;
        if (const Field* settings = entry.settings.get()) {
            const auto repeat = repeats.find(settings);
            object.set(settings_field, repeat != repeats.end() ? repeat->second : settings->value);
            if (repeat == repeats.end() && settings->value.size() > longest_repeated_settings)
                repeats[settings] = std::string{repeat_mark} + checksum_of(settings->value);
        }
        text += write_object(object);
    }
    return text;
}

std::optional<Diagnostic> note_for_framsticks(std::span<const PoolEntry> entries) {
    if (std::ranges::any_of(entries,
                            [](const PoolEntry& entry) { return format_of(entry.genotype()) == Format::segments; }))
        return Diagnostic{.message = "Framsticks cannot read the `segments` encoding",
                          .hint = "`convert --to f0` gives the same creature in one that it can"};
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
