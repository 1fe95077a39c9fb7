// The genotype in the editor.
#pragma once

#include <array>
#include <memory>

#include "engine/settings/settings.h"
#include "genotype/pool/credit.h"
#include "render/studio/state/editing/drafts.h"
#include "render/studio/state/editing/text_editor.h"

namespace phasmid {

inline constexpr std::string_view untitled = "Untitled";

class Document {
public:
    explicit Document(std::filesystem::path drafts_folder) : drafts_(std::move(drafts_folder)) {}

    /// The draft, as last kept, is shelved. It is tied to `file` only if that holds nothing but this valid entry.
    void load(PoolEntry entry, std::string name, const std::filesystem::path& file = {});
    [[nodiscard]] Status recover(const std::filesystem::path& draft);

    /// Reads the text again if it has changed, and returns whether it had. The model stays while the text is invalid.
    bool refresh();

    /// The text is read again at the next `refresh` if these are new.
    void use_rules(const F1Rules& rules) { rules_ = rules; }

    /// What it lives under from now on. That is saved with it, and counts as a change unless it has just been loaded.
    void move_to(const Settings& settings, bool is_change);

    /// A `.gen` file keeps both. One that has neither takes the name of the file that it is saved as.
    void rename(std::string name, std::string_view author);

    /// Brings the draft up to date.
    [[nodiscard]] Status keep_draft();

    /// A `.gen` file gets a gene pool, and any other the bare text, without its settings.
    [[nodiscard]] Status save(const std::filesystem::path& path);
    /// Adds an entry to an existing gene pool, leaving the others as they are.
    [[nodiscard]] Status append_to(const std::filesystem::path& pool);

    [[nodiscard]] bool is_modified() const { return editor.text() != saved_text_ || labels() != saved_labels_; }
    /// It has a file, and nobody else has changed that since.
    [[nodiscard]] bool can_save_unasked() const;
    [[nodiscard]] bool has_own_world() const { return entry_.settings != nullptr; }
    [[nodiscard]] bool is_foreign() const { return entry_.is_foreign; }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::string author() const;
    /// What its descendants get.
    [[nodiscard]] Credit credit() const;
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const Drafts& drafts() const { return drafts_; }
    /// With the text as it stands, and any mind and temperament that it was loaded with.
    [[nodiscard]] PoolEntry to_entry() const;
    /// What the entry's `info` field says about the creature.
    [[nodiscard]] std::string_view info() const;

    /// The last good one. Null if the text has been invalid since it was loaded.
    [[nodiscard]] const std::shared_ptr<const Model>& model() const { return model_; }
    /// The text that `model` and `error` are of. The editor's may be newer, until the next `refresh`.
    [[nodiscard]] const std::string& parsed_text() const { return parsed_text_; }
    /// It counts the creatures that have been loaded.
    [[nodiscard]] int serial() const { return serial_; }
    [[nodiscard]] bool has_own_name() const { return is_renamed_; }
    /// Null while the text is invalid, as the last good model's spans do not fit it.
    [[nodiscard]] const Model* current_model() const { return error_ ? nullptr : model_.get(); }
    [[nodiscard]] const std::optional<Diagnostic>& error() const { return error_; }

    TextEditor editor;

private:
    /// All that is saved beside the text and can change: its world, its name and its author.
    using Labels = std::array<std::string, 3>;
    [[nodiscard]] Labels labels() const;
    void mark_saved();
    void parse();

    Drafts drafts_;
    PoolEntry entry_;
    std::string name_;
    bool is_renamed_ = false;  ///< The user chose its name, now or before it was saved.
    int serial_ = 0;
    std::filesystem::path file_;
    std::string file_text_;
    std::string saved_text_;
    Labels saved_labels_;
    Labels drafted_labels_;
    std::string parsed_text_;
    F1Rules rules_;
    F1Rules parsed_rules_;
    std::string drafted_text_;
    std::shared_ptr<const Model> model_;
    std::optional<Diagnostic> error_;
};

}  // namespace phasmid
