#include "render/studio/state/document.h"

#include "base/file.h"
#include "base/format.h"
#include "base/output.h"
#include "base/text.h"
#include "engine/sim/ecosystem/heredity.h"
#include "genotype/genotype.h"

namespace phasmid {
namespace {

/// A short genotype is there to be added to, so the cursor starts at its end; a long one is there to be read.
constexpr std::size_t short_text = 100;

bool can_rewrite(const std::filesystem::path& file, const PoolEntry& entry) {
    const std::string text = read_text(file).value_or("");
    return file.extension() == ".gen" ? text == write_gene_pool({&entry, 1}) : trim(text) == entry.genotype();
}

}  // namespace

void Document::load(PoolEntry entry, std::string name, const std::filesystem::path& file) {
    drafts_.shelve();
    entry_ = std::move(entry);
    name_ = std::move(name);
    file_ = can_rewrite(file, entry_) ? file : "";
    saved_text_ = drafted_text_ = entry_.genotype();
    editor.reset(saved_text_);
    if (saved_text_.size() > short_text) editor.place(0, false);
    model_.reset();
    parse();
}

Status Document::recover(const std::filesystem::path& draft) {
    return drafts_.recover(draft).map([&](const PoolEntry& entry) {
        entry_ = entry;
        name_ = entry.name();
        file_.clear();
        saved_text_.clear();
        editor.reset(drafted_text_ = entry.genotype());
        model_.reset();
        parse();
    });
}

bool Document::refresh() {
    if (editor.text() == parsed_text_ && rules_ == parsed_rules_) return false;
    parse();
    return true;
}

Status Document::keep_draft() {
    if (editor.text() == drafted_text_) return {};
    if (is_modified()) return drafts_.keep(to_entry()).map([&] { drafted_text_ = editor.text(); });
    mark_saved();
    return {};
}

Status Document::save(const std::filesystem::path& path) {
    PoolEntry entry = to_entry();
    const std::string name = path == file_ ? name_ : path.stem().string();
    entry.object.set("name", name);
    const std::string& text = editor.text();
    const std::string bare = text.ends_with('\n') ? text : text + "\n";
    return write_file(path, path.extension() == ".gen" ? write_gene_pool({&entry, 1}) : bare).map([&] {
        name_ = name;
        file_ = path;
        mark_saved();
    });
}

Status Document::append_to(const std::filesystem::path& pool) {
    const Result<std::string> text = read_text(pool);
    if (!text) return pass_on(text);
    const std::string grown = fmt::format("{}\n\n{}", trim(*text), write_object(to_entry().object));
    const auto before = read_gene_pool(*text, pool.string());
    const auto after = read_gene_pool(grown, pool.string());
    if (!before || !after || after->entries.size() != before->entries.size() + 1) {
        return fail(fmt::format("{} is not a gene pool that can be added to", pool.string()),
                    "save under another name");
    }
    return write_file(pool, grown).map([&] {
        file_.clear();
        mark_saved();
    });
}

std::string_view Document::info() const {
    const Field* field = entry_.object.find("info");
    return field != nullptr ? trim(field->value) : std::string_view{};
}

PoolEntry Document::to_entry() const {
    PoolEntry entry = entry_;
    entry.object.set("name", name_);
    entry.object.set("genotype", editor.text());
    if (editor.text() == entry_.genotype()) return entry;
    // What was measured of the old genotype is not true of the new one.
    for (const std::string_view key : {"fitness", "lifespan", "velocity", "distance", "vertvel", "vertpos"}) {
        std::erase_if(entry.object.fields, [&](const Field& field) { return field.key == key; });
    }
    return entry;
}

void Document::mark_saved() {
    saved_text_ = drafted_text_ = editor.text();
    drafts_.discard();
}

void Document::parse() {
    parsed_text_ = editor.text();
    Result<Model> model = parse_genotype(parsed_text_, parsed_rules_ = rules_);
    if (model && has_layers(entry_)) {
        // The editor shows only the genotype, so a fault in a layer has no place in its text.
        model = parse_entry(to_entry(), rules_).map_error([](const Diagnostic& fault) {
            return Diagnostic{.message = summarize(fault)};
        });
    }
    error_ = model ? std::nullopt : std::optional{model.error()};
    if (model) model_ = std::make_shared<const Model>(std::move(*model));
}

}  // namespace phasmid
