#include "render/studio/state/editing/document.h"

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"
#include "engine/ecosystem/heredity.h"
#include "engine/settings/entry_settings.h"
#include "engine/store/output.h"
#include "genotype/genotype.h"
#include "render/studio/state/editing/file_names.h"

namespace phasmid {
namespace {

/// A short genotype is there to be added to, so the cursor starts at its end; a long one is there to be read.
constexpr std::size_t short_text = 100;

/// Writing the entry again would lose nothing that the file holds.
bool holds_only(const std::filesystem::path& file, const std::string& text, const PoolEntry& entry) {
    if (!is_pool_file(file)) return trim(text) == trim(entry.genotype()) && parse_genotype(entry.genotype());
    const Result<GenePool> pool = read_gene_pool(text, "");
    return pool && pool->entries.size() == 1 && text == write_gene_pool(pool->entries);
}

}  // namespace

void Document::load(PoolEntry entry, std::string name, const std::filesystem::path& file) {
    drafts_.shelve();
    entry_ = std::move(entry);
    name_ = std::move(name);
    ++serial_;
    std::error_code ignored;
    file_text_ = std::filesystem::is_regular_file(file, ignored) ? read_text(file).value_or("") : "";
    file_ = holds_only(file, file_text_, entry_) ? file : "";
    is_renamed_ = !file_.empty() && name_ == entry_.name() && name_ != file_.stem().string();
    saved_labels_ = drafted_labels_ = labels();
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
        is_renamed_ = name_ != untitled;
        ++serial_;
        file_.clear();
        saved_text_.clear();
        drafted_labels_ = labels();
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

void Document::move_to(const Settings& settings, bool is_change) {
    SettingsLabel label{settings};
    label.move_in(entry_);
    if (!is_change) saved_labels_ = drafted_labels_ = labels();
}

void Document::rename(std::string name, std::string_view author) {
    is_renamed_ = !trim(name).empty();
    name_ = is_renamed_ ? std::move(name) : std::string{untitled};
    set_author(entry_, author);
}

std::string Document::author() const {
    const Field* field = entry_.object.find(author_field);
    return field != nullptr ? field->value : "";
}

Credit Document::credit() const {
    Credit credit = credit_of(to_entry());
    // A name that only says where it came from is not handed on.
    if (name_ == untitled || (!is_renamed_ && file_.empty() && name_ != entry_.name())) credit.name.clear();
    return credit;
}

Document::Labels Document::labels() const {
    return {entry_.settings ? entry_.settings->value : "", name_, author()};
}

Status Document::keep_draft() {
    if (editor.text() == drafted_text_ && labels() == drafted_labels_ && !drafts_.is_taken()) return {};
    if (!is_modified()) {
        mark_saved();
        return {};
    }
    return drafts_.keep(to_entry()).map([&] {
        drafted_text_ = editor.text();
        drafted_labels_ = labels();
    });
}

bool Document::can_save_unasked() const {
    return !file_.empty() && read_text(file_).value_or(file_text_) == file_text_;
}

Status Document::save(const std::filesystem::path& path) {
    PoolEntry entry = to_entry();
    const std::string name = path == file_ || is_renamed_ || !author().empty() ? name_ : path.stem().string();
    entry.object.set("name", name);
    const std::string& text = editor.text();
    const std::string bare = text.ends_with('\n') ? text : text + "\n";
    const std::string contents = is_pool_file(path) ? write_gene_pool({&entry, 1}) : bare;
    return save_output(path, contents).map([&] {
        name_ = name;
        file_ = path;
        file_text_ = contents;
        mark_saved();
    });
}

Status Document::append_to(const std::filesystem::path& pool) {
    const Result<std::string> text = read_text(pool);
    if (!text) return pass_on(text);
    PoolEntry entry = to_entry();
    if (entry.settings) entry.object.set(settings_field, entry.settings->value);
    const std::string grown = fmt::format("{}\n\n{}", trim(*text), write_object(entry.object));
    const auto before = read_gene_pool(*text, pool.string());
    const auto after = read_gene_pool(grown, pool.string());
    if (!before || !after || after->entries.size() != before->entries.size() + 1) {
        return fail(fmt::format("{} is not a gene pool that can be added to", pool.string()),
                    "save under another name");
    }
    return save_output(pool, grown).map([&] {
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
    if (editor.text() != entry_.genotype()) forget_measures(entry);
    return entry;
}

void Document::mark_saved() {
    saved_text_ = drafted_text_ = editor.text();
    saved_labels_ = drafted_labels_ = labels();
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
