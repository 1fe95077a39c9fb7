// Choosing what to open and where to save.
#pragma once

#include "render/studio/state/workspace.h"

namespace phasmid {

class FileDialog {
public:
    enum class Purpose { open, save, save_world, race };

    void show(Purpose purpose, const Document& document);
    void draw(Workspace& workspace);
    [[nodiscard]] bool is_shown() const { return is_shown_; }
    void dismiss() { is_shown_ = false; }

    bool has_folders = true;  ///< In a page it has none, as only what is saved in the working folder is downloaded.

private:
    struct Entry {
        bool is_file = false;
        std::string name;
        auto operator<=>(const Entry&) const = default;
    };

    void enter(const std::filesystem::path& folder);
    /// Returns whether an entry was chosen with a double click.
    bool draw_listing();
    void accept(Workspace& workspace);
    void draw_conflict(Workspace& workspace);
    void write(Workspace& workspace);
    void conclude_saving(const Status& status);
    /// A world is known by its ending, so it gets that.
    [[nodiscard]] std::filesystem::path chosen_path() const;

    Purpose purpose_ = Purpose::open;
    bool is_shown_ = false;
    bool wants_focus_ = false;
    bool lists_all_ = false;
    bool has_conflict_ = false;  ///< The file to be saved exists.
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string problem_;
};

}  // namespace phasmid
